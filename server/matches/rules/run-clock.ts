import { CURRENT_ENGINE } from '../../../shared/engine/current.ts';
import { TICK_SECONDS } from '../../../shared/engine/events.ts';
import type { Tuning } from '../../../shared/engine/tuning.ts';
import { ENGINE_VERSION } from '../../../shared/engine/version.ts';
import { eventWindowMsAt, touchWindowMsAt } from '../../../shared/protocol/batches.ts';
import { ceilTo, floorTo } from '../../platform/grid.ts';
import { type Anchor, FAST_PACE_MS, momentAt, onGrid, timeOf } from './clock-state.ts';
import { setupOf } from './fixture.ts';
import { absenceCountsAt, afterAbsence, missingManager } from './leaving.ts';
import { Lobby } from './lobby.ts';
import type { MatchState, MatchWrite } from './match-state.ts';
import type { News } from './news.ts';
import { finishedPhase } from './phase.ts';
import { Playback } from './playback.ts';
import { deadlineOf, handOver, kickOffIsDue, nextHandOverAt, resume, stopAfterTick, waitIsOver } from './referee.ts';

/** A match that nobody watches is played a few minutes at a time. Only a forfeit can end it sooner than expected. */
const UNWATCHED_MS = 30_000;

/** What a match that kicks off now is played under. */
export interface CurrentTuning {
  current: Tuning;
  currentHash: string;
}

/** The step to which wake-ups are rounded at this pace, so that matches share them. A multiple of the ticks' grid. */
function gridOf(tickMs: number): number {
  if (tickMs <= FAST_PACE_MS) return 1;
  return tickMs < 10_000 ? 200 : 500;
}

function kickOff(state: MatchState, { teams }: Lobby, tunings: CurrentTuning, now: number): MatchWrite {
  const { fixture, clock } = state;
  return {
    fixture: { ...fixture, teams, tuningHash: tunings.currentHash },
    clock: {
      ...clock,
      status: 'live',
      anchor: onGrid({ at: now, moment: 0, tick: 1, tickMs: fixture.terms.paceMs }),
      wait: null,
      ready: [false, false],
      leftTeam: undefined,
    },
  };
}

/** Shows all that is due, tick by tick. Stops at anything that must be stored first, and returns it. */
export function runClock(
  state: MatchState,
  tunings: CurrentTuning,
  now: number,
  tell: (news: News) => void,
): MatchWrite | null {
  const { phase: play, clock, fixture } = state;
  if (play instanceof Lobby) {
    // Stored before the lobby takes any command, so that no older process gets a plan that it cannot read.
    if (fixture.engineVersion < ENGINE_VERSION)
      return { clock, fixture: { ...fixture, engineVersion: ENGINE_VERSION } };
    if (missingManager(state) === undefined && kickOffIsDue(state, now)) return kickOff(state, play, tunings, now);
  }
  if (!(play instanceof Playback)) return afterAbsence(state, now);
  if (clock.wait) {
    return waitIsOver(state, play, now) ? { clock: resume(state, play, now) } : handOver(state, now);
  }
  const target = momentAt(clock.anchor, now);
  if (play.shown >= play.end && play.match.phase !== 'over') {
    play.playTick();
    tell('update');
  }
  while (target >= play.end) {
    const stop = stopAfterTick(state, play, now);
    if (stop) return stop;
    play.shown = play.end;
    play.playTick();
    tell('tick');
  }
  if (target > play.shown) {
    // Touches that can wait go with the tick's end, so that a command costs no patch. An event never waits on a write.
    const canWait = play.nextEvent > target && nextBatchAt(clock.anchor, play) === timeOf(clock.anchor, play.end);
    play.shown = target;
    if (!canWait) tell('play');
  }
  return handOver(state, now);
}

/** A batch within a tick is brought forward to the grid. */
function nextBatchAt(anchor: Anchor, play: Playback): number {
  const tickEndsAt = timeOf(anchor, play.end);
  const dueAt = Math.min(
    timeOf(anchor, play.nextEvent) + eventWindowMsAt(anchor.tickMs),
    timeOf(anchor, play.nextTouch) + touchWindowMsAt(anchor.tickMs),
  );
  return dueAt >= tickEndsAt ? tickEndsAt : floorTo(dueAt, gridOf(anchor.tickMs));
}

/** When the clock must next be run. Whoever reads a match that nobody watches runs it first. */
export function nextRunAt(state: MatchState, watched: boolean, now: number): number {
  const { phase: play, clock } = state;
  if (clock.status === 'lobby' && missingManager(state) === undefined) return deadlineOf(state);
  if (!(play instanceof Playback)) return absenceCountsAt(state);
  const handOverAt = nextHandOverAt(state, now);
  const { anchor, wait } = clock;
  if (watched) return Math.min(wait ? deadlineOf(state) : nextBatchAt(anchor, play), handOverAt);
  const ticks = Math.min(play.ticksWithoutAStop, Math.floor(UNWATCHED_MS / anchor.tickMs));
  const dueAt = wait ? deadlineOf(state) : timeOf(anchor, play.end + ticks * TICK_SECONDS);
  return Math.min(ceilTo(dueAt, gridOf(anchor.tickMs)), handOverAt);
}

/** Makes a stored write take effect, and says what viewers should be told. */
export function applyWrite(state: MatchState, write: MatchWrite, tunings: CurrentTuning): News {
  const { clock, fixture, entries = [], result } = write;
  const { phase, clock: before } = state;
  state.clock = clock;
  state.fixture = fixture ?? state.fixture;
  for (const entry of entries) phase.accept(entry);
  if (result) {
    state.phase = finishedPhase(result, phase.tick);
    return 'stop';
  }
  if (phase instanceof Playback && clock.anchor.moment > phase.shown) {
    phase.shown = clock.anchor.moment;
    return 'stop';
  }
  if (!(phase instanceof Lobby && fixture)) return clock === before && !fixture ? 'orders' : 'update';
  if (clock.status === 'lobby') {
    phase.admit(fixture);
  } else {
    const play = new Playback(CURRENT_ENGINE, setupOf(fixture), fixture.seed, tunings.current, fixture.lastMeeting);
    state.phase = play;
    for (const side of [0, 1] as const) if (before.leftTeam?.[side]) state.attendance.forget(side);
    play.playTick();
    play.shown = clock.anchor.moment;
  }
  return 'fixture';
}
