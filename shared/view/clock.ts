import { type MatchEvent, type MatchTime, momentOf, TICK_SECONDS } from '../engine/events.ts';
import { lastMinuteOf, SHOOTOUT_PERIOD } from '../engine/periods.ts';
import type { Play } from './record.ts';
import type { Clock, Phase } from './report-types.ts';

/** The match time of a tick, counted on from any earlier event of its period. */
export function timeOfTick(since: MatchEvent, tick: number): MatchTime {
  const { period } = since;
  const elapsed = since.minute + since.added + tick - since.tick;
  const minute = Math.min(elapsed, lastMinuteOf(period));
  return { period, minute, added: period === SHOOTOUT_PERIOD ? 0 : elapsed - minute };
}

/** Minute 1 runs from kick-off; before it the minute is 0. The clock stops at the final whistle. */
export function clockAt({ events, moment }: Pick<Play, 'events' | 'moment'>): Clock {
  const last = events.findLast((event) => momentOf(event) <= moment);
  if (!last) return { period: 1, minute: 0, added: 0, tick: 0, second: 0 };
  const now = last.type === 'full-time' ? momentOf(last) : Math.floor(moment);
  const tick = Math.floor(now / TICK_SECONDS);
  const { period, minute, added } = timeOfTick(last, tick);
  return { period, minute, added, tick, second: now - tick * TICK_SECONDS };
}

export function phaseOf(events: readonly MatchEvent[]): Phase {
  const last = events.at(-1);
  if (!last) return 'before';
  if (last.type === 'full-time') return 'over';
  if (last.type === 'break') return 'break';
  return last.period === SHOOTOUT_PERIOD ? 'shootout' : 'play';
}

export function formatTime({ minute, added }: Pick<MatchTime, 'minute' | 'added'>): string {
  return added > 0 ? `${minute}+${added}` : `${minute}`;
}
