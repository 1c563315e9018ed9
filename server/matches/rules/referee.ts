import { bothSides, SIDES, type SideIndex } from '../../../shared/engine/sides.ts';
import { DECISION_MS, PAUSE_MS } from '../../../shared/protocol/limits.ts';
import type { InCharge, MatchFacts } from '../../../shared/protocol/room.ts';
import { NEVER } from '../../platform/scheduler.ts';
import { ASSISTANT_MS, CARETAKER_MS } from './attendance.ts';
import { type ClockState, onGrid } from './clock-state.ts';
import type { MatchState, MatchWrite } from './match-state.ts';
import type { JournalEntry } from './phase.ts';
import { Playback } from './playback.ts';

const INDEXES: SideIndex[] = [0, 1];
/** By the period that has ended: match minutes, and the least real time while a manager is present. */
const BREAKS = [
  { minutes: 15, leastMs: 60_000 },
  { minutes: 5, leastMs: 30_000 },
  { minutes: 1, leastMs: 15_000 },
  { minutes: 2, leastMs: 30_000 },
];
const LAST_PERIOD = BREAKS.length;
/** A kick is a tick, but nobody wants a real minute between penalties. */
const SLOWEST_KICK_MS = 10_000;

type Seating = Pick<MatchState, 'fixture' | 'clock'>;

export function isComputer({ fixture }: Seating, side: SideIndex): boolean {
  return fixture.teams[side] !== null && fixture.managers[side] === null;
}

function isReady(state: Seating, side: SideIndex): boolean {
  return state.clock.ready[side] || isComputer(state, side);
}

export function bothAreReady(state: Seating): boolean {
  return INDEXES.every((side) => isReady(state, side));
}

function inCharge(state: MatchState, side: SideIndex, now: number): InCharge {
  if (isComputer(state, side)) return 'computer';
  if (state.clock.status !== 'live') return 'manager';
  if (state.clock.delegated[side]) return 'assistant';
  return now >= state.attendance.awaySince(side) + CARETAKER_MS ? 'caretaker' : 'manager';
}

/** A manager who is ready never waits for one who has gone. */
function breakIsOver(state: MatchState, now: number): boolean {
  const letGo = (side: SideIndex): boolean =>
    isReady(state, side) || (state.clock.ready[1 - side] && inCharge(state, side, now) === 'assistant');
  return INDEXES.every(letGo);
}

export function deadlineOf({ clock: { wait }, fixture: { terms, managers }, phase, attendance }: MatchState): number {
  if (!wait) return NEVER;
  if (wait.kind === 'kick-off') return wait.since + (terms.readyMs ?? NEVER);
  if (wait.kind === 'pause') return wait.since + PAUSE_MS;
  const play = phase as Playback;
  const awaited = INDEXES.filter((side) => (wait.kind === 'break' ? managers[side] : play.mustDecide(SIDES[side])));
  const awaitedUntil = Math.max(wait.since, ...awaited.map((side) => attendance.awaitedUntil(side)));
  if (wait.kind === 'decision') return Math.min(wait.since + DECISION_MS, awaitedUntil);
  const { minutes, leastMs } = BREAKS[play.match.period - 1];
  return Math.max(wait.since + minutes * terms.paceMs, Math.min(wait.since + leastMs, awaitedUntil));
}

function deciders({ attendance }: MatchState, play: Playback): SideIndex[] {
  return INDEXES.filter((side) => attendance.isPresent(side) && play.mustDecide(SIDES[side]));
}

export function kickOffIsDue(state: MatchState, now: number): boolean {
  if (!state.fixture.teams[1]) return false;
  return bothAreReady(state) || now >= deadlineOf(state);
}

export function waitIsOver(state: MatchState, play: Playback, now: number): boolean {
  if (play.conceded || now >= deadlineOf(state)) return true;
  return state.clock.wait?.kind === 'break' && breakIsOver(state, now);
}

/** The clock, anchored at `now` to the moment that has been shown. */
export function anchored({ clock, phase }: MatchState, now: number, moment?: number): ClockState {
  if (!(phase instanceof Playback)) return { ...clock, anchor: { ...clock.anchor, at: now } };
  return { ...clock, anchor: { ...clock.anchor, at: now, moment: moment ?? phase.shown, tick: phase.tick } };
}

/** The clock, going on from `now` at this pace, unless it is faster already. */
export function quickened(state: MatchState, now: number, tickMs: number): ClockState {
  const clock = anchored(state, now);
  return { ...clock, anchor: { ...clock.anchor, tickMs: Math.min(clock.anchor.tickMs, tickMs) } };
}

export function resume(state: MatchState, play: Playback, now: number): ClockState {
  const beforeShootout = state.clock.wait?.kind === 'break' && play.match.period === LAST_PERIOD;
  const clock = beforeShootout ? quickened(state, now, SLOWEST_KICK_MS) : anchored(state, now);
  return { ...clock, anchor: onGrid(clock.anchor), wait: null, ready: [false, false] };
}

/** An outage uses up none of a wait. */
export function afterOutage(state: MatchState, stoppedAt: number, now: number): ClockState {
  const clock = anchored(state, now);
  const { status, wait, anchor } = clock;
  if (wait) return { ...clock, wait: { ...wait, since: now - Math.max(0, stoppedAt - wait.since) } };
  return status === 'live' ? { ...clock, anchor: onGrid(anchor) } : clock;
}

/** The same journal would make the engine fail the same way again, so the match ends at what was shown. */
export function abandon(state: MatchState, now: number): MatchWrite {
  const { phase } = state;
  return {
    clock: { ...anchored(state, now), status: 'finished', wait: null, flaw: 'abandoned' },
    result: { record: phase.record(), notices: phase instanceof Playback ? phase.match.notices : [] },
  };
}

/** What stops the clock at the end of the last tick played, if anything does. */
export function stopAfterTick(state: MatchState, play: Playback, now: number): MatchWrite | null {
  const { phase } = play.match;
  if (phase === 'over') {
    return { clock: { ...anchored(state, now, play.end), status: 'finished' }, result: play.result() };
  }
  if (phase === 'break') {
    const wait = { kind: 'break', side: null, since: now } as const;
    return { clock: { ...anchored(state, now, play.end), wait } };
  }
  if (!state.attendance.anyManagerPresent) return null;
  const sides = deciders(state, play);
  if (sides.length === 0) return null;
  const wait = { kind: 'decision', side: sides.length === 1 ? SIDES[sides[0]] : null, since: now } as const;
  return { clock: { ...anchored(state, now, play.end), wait } };
}

function isLongGone(state: MatchState, side: SideIndex, now: number): boolean {
  return now >= state.attendance.awaySince(side) + ASSISTANT_MS && !isComputer(state, side);
}

/** Gives a side to the assistant, or back to its manager. */
export function handOver(state: MatchState, now: number): MatchWrite | null {
  const { clock, phase } = state;
  if (INDEXES.every((side) => isLongGone(state, side, now) === clock.delegated[side])) return null;
  const delegated = bothSides((side) => isLongGone(state, side, now));
  const entries = INDEXES.filter((side) => delegated[side] !== clock.delegated[side]).map(
    (side): JournalEntry => ({
      tick: phase.tick,
      side: SIDES[side],
      // No command's id can be blank.
      id: '',
      command: { type: 'delegate', control: delegated[side] ? 'normal' : 'manager' },
    }),
  );
  return { clock: { ...clock, delegated }, entries };
}

/** When someone's absence next changes who is in charge. */
export function nextHandOverAt({ attendance }: MatchState, now: number): number {
  let next = NEVER;
  for (const side of INDEXES) {
    const since = attendance.awaySince(side);
    const at = since + (now < since + CARETAKER_MS ? CARETAKER_MS : ASSISTANT_MS);
    if (at > now) next = Math.min(next, at);
  }
  return next;
}

export function factsOf(state: MatchState, now: number): MatchFacts {
  const { clock, attendance } = state;
  return {
    status: clock.status,
    tickMs: clock.anchor.tickMs,
    wait: clock.wait && { kind: clock.wait.kind, side: clock.wait.side, endsAt: deadlineOf(state) },
    sides: bothSides((side) => ({
      ready: isReady(state, side),
      leftTeam: clock.leftTeam?.[side] ?? false,
      present: attendance.isPresent(side) || isComputer(state, side),
      inCharge: inCharge(state, side, now),
      pausesLeft: clock.pausesLeft[side],
      wantsRematch: clock.wantsRematch[side],
    })),
    spectators: attendance.spectators,
    rematchId: clock.rematchId,
  };
}
