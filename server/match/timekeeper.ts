import { TICK_SECONDS } from '../../shared/engine/events.ts';
import { startMatch } from '../../shared/engine/match.ts';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import { EVENT_WINDOW_MS, TOUCH_WINDOW_MS } from '../../shared/protocol/limits.ts';
import type { News } from './audience.ts';
import { setupOf } from './fixture.ts';
import { ceilTo, gridOf } from './grid.ts';
import { Playback } from './playback.ts';
import { deadlineOf, handOver, kickOffIsDue, nextHandOverAt, resume, waitIsOver, whistle } from './referee.ts';
import type { Amendment, Situation } from './situation.ts';
import { afterTheWhistle } from './stage.ts';
import { type Anchor, momentAt, timeOf, uniform } from './standing.ts';
import type { Tunings } from './tunings.ts';
import { WarmUp } from './warm-up.ts';

/** A match that nobody watches is played a few minutes at a time. Only a forfeit can end it sooner than expected. */
const UNWATCHED_MS = 30_000;

function kickOff(situation: Situation, { teams }: WarmUp, tunings: Tunings, now: number): Amendment {
  const { fixture, standing } = situation;
  return {
    fixture: { ...fixture, teams, engineVersion: ENGINE_VERSION, tuningHash: tunings.currentHash },
    standing: {
      ...standing,
      status: 'live',
      anchor: { at: now, moment: 0, tick: 1, tickMs: fixture.terms.paceMs },
      wait: null,
      ready: [false, false],
    },
  };
}

/** Shows all that is due, tick by tick. Stops at anything that must be stored first, and returns it. */
export function runClock(
  situation: Situation,
  tunings: Tunings,
  now: number,
  tell: (news: News) => void,
): Amendment | null {
  const { stage: play, standing } = situation;
  if (play instanceof WarmUp) return kickOffIsDue(situation, now) ? kickOff(situation, play, tunings, now) : null;
  if (!(play instanceof Playback)) return null;
  if (standing.wait) {
    return waitIsOver(situation, play, now) ? { standing: resume(situation, play, now) } : handOver(situation, now);
  }
  const target = momentAt(standing.anchor, now);
  if (play.shown >= play.end && play.match.phase !== 'over') {
    play.playTick();
    tell('update');
  }
  while (target >= play.end) {
    const stop = whistle(situation, play, now);
    if (stop) return stop;
    play.shown = play.end;
    play.playTick();
    tell('tick');
  }
  if (target > play.shown) {
    // Touches that can wait go with the tick's end, so that a command costs no patch. An event never waits on a write.
    const canWait = play.nextEvent > target && nextBatchAt(standing.anchor, play) === timeOf(standing.anchor, play.end);
    play.shown = target;
    if (!canWait) tell('play');
  }
  return handOver(situation, now);
}

/** A batch within a tick is brought forward to a whole number of the grid's steps before its end. */
function nextBatchAt(anchor: Anchor, play: Playback): number {
  const tickEndsAt = timeOf(anchor, play.end);
  const dueAt = Math.min(
    timeOf(anchor, play.nextEvent) + EVENT_WINDOW_MS,
    timeOf(anchor, play.nextTouch) + TOUCH_WINDOW_MS,
  );
  return tickEndsAt - ceilTo(Math.max(0, tickEndsAt - dueAt), gridOf(anchor.tickMs));
}

/** When the clock must next be run. Whoever reads a match that nobody watches runs it first. */
export function nextRunAt(situation: Situation, watched: boolean, now: number): number {
  const { stage: play, standing } = situation;
  if (!(play instanceof Playback)) return deadlineOf(situation);
  const handOverAt = nextHandOverAt(situation, now);
  const { anchor, wait } = standing;
  if (watched) return Math.min(wait ? deadlineOf(situation) : nextBatchAt(anchor, play), handOverAt);
  const ticks = Math.min(play.ticksWithoutAStop, Math.floor(UNWATCHED_MS / anchor.tickMs));
  const dueAt = wait ? deadlineOf(situation) : timeOf(anchor, play.end + ticks * TICK_SECONDS);
  return Math.min(ceilTo(dueAt, gridOf(anchor.tickMs)), handOverAt);
}

/** Makes a stored amendment take effect, and says what viewers should be told. */
export function enact(situation: Situation, amendment: Amendment, tunings: Tunings): News {
  const { standing, fixture, lines = [], result } = amendment;
  const { stage, standing: before } = situation;
  if (standing !== before) situation.standing = uniform(standing);
  situation.fixture = fixture ?? situation.fixture;
  for (const line of lines) stage.accept(line);
  if (result) {
    situation.stage = afterTheWhistle(result, stage.tick);
    return 'stop';
  }
  if (stage instanceof Playback && standing.anchor.moment > stage.shown) {
    stage.shown = standing.anchor.moment;
    return 'stop';
  }
  if (!(stage instanceof WarmUp && fixture)) return standing === before && !fixture ? 'orders' : 'update';
  if (standing.status === 'lobby') {
    stage.admit(fixture);
  } else {
    const play = new Playback(startMatch(setupOf(fixture), fixture.seed, tunings.current));
    situation.stage = play;
    play.playTick();
    play.shown = standing.anchor.moment;
  }
  return 'fixture';
}
