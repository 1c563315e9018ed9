import { type MatchEvent, momentOf } from '../../shared/engine/events.ts';
import { isGoal, isSendingOff } from '../broadcast/incidents.ts';

/** Shown among the goals, so that nobody can tell from a clip's being there how it ends. */
const MISSES_SHOWN = 5;
/** In match seconds. Every chance has the same lead-in. A goal's clip lasts through its close-up replay. */
const SECONDS = { kickOff: 8, before: 20, beforeKick: 8, after: 9, afterGoal: 38 };

/** From one moment to another. */
export interface Clip {
  from: number;
  to: number;
}

function clipOf(event: MatchEvent): Clip {
  const before = event.type === 'shootout-kick' ? SECONDS.beforeKick : SECONDS.before;
  return { from: momentOf(event) - before, to: momentOf(event) + (isGoal(event) ? SECONDS.afterGoal : SECONDS.after) };
}

/** The kick-off, every goal, red card and shoot-out kick, and the best chances that were missed. In order. */
export function clipsOf(events: readonly MatchEvent[]): Clip[] {
  const misses = events
    .flatMap((event) => (event.type === 'shot' && !isGoal(event) ? event : []))
    .sort((a, b) => b.xg - a.xg)
    .slice(0, MISSES_SHOWN);
  const certain = events.filter((event) => isGoal(event) || isSendingOff(event) || event.type === 'shootout-kick');
  const clips = [...certain, ...misses].map(clipOf).sort((a, b) => a.from - b.from);
  return [{ from: 0, to: SECONDS.kickOff }, ...clips];
}

/** `moment` itself during a clip, and else the start of the next. After the last it is infinite. */
export function skipToClip(clips: readonly Clip[], moment: number): number {
  const clip = clips.find(({ to }) => moment < to);
  return clip ? Math.max(moment, clip.from) : Number.POSITIVE_INFINITY;
}
