import { bothSides, SIDES, type SideIndex } from '../../shared/engine/sides.ts';
import { DECISION_MS, PAUSE_MS } from '../../shared/protocol/limits.ts';
import type { InCharge, MatchFacts } from '../../shared/protocol/room.ts';
import { ASSISTANT_MS, CARETAKER_MS } from './attendance.ts';
import { Playback } from './playback.ts';
import { NEVER } from './scheduler.ts';
import type { Amendment, Situation } from './situation.ts';
import type { JournalLine } from './stage.ts';
import type { Standing } from './standing.ts';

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

type Seating = Pick<Situation, 'fixture' | 'standing'>;

export function isComputer({ fixture }: Seating, side: SideIndex): boolean {
  return fixture.teams[side] !== null && fixture.managers[side] === null;
}

function isReady(situation: Seating, side: SideIndex): boolean {
  return situation.standing.ready[side] || isComputer(situation, side);
}

export function bothAreReady(situation: Seating): boolean {
  return INDEXES.every((side) => isReady(situation, side));
}

function inCharge(situation: Situation, side: SideIndex, now: number): InCharge {
  if (isComputer(situation, side)) return 'computer';
  if (situation.standing.status !== 'live') return 'manager';
  if (situation.standing.delegated[side]) return 'assistant';
  return now >= situation.attendance.awaySince(side) + CARETAKER_MS ? 'caretaker' : 'manager';
}

/** A manager who is ready never waits for one who has gone. */
function breakIsOver(situation: Situation, now: number): boolean {
  const letGo = (side: SideIndex): boolean =>
    isReady(situation, side) || (situation.standing.ready[1 - side] && inCharge(situation, side, now) === 'assistant');
  return INDEXES.every(letGo);
}

export function deadlineOf({ standing: { wait }, fixture: { terms, managers }, stage, attendance }: Situation): number {
  if (!wait) return NEVER;
  if (wait.kind === 'kick-off') return wait.since + (terms.readyMs ?? NEVER);
  if (wait.kind === 'pause') return wait.since + PAUSE_MS;
  const play = stage as Playback;
  const awaited = INDEXES.filter((side) => (wait.kind === 'break' ? managers[side] : play.mustDecide(SIDES[side])));
  const awaitedUntil = Math.max(wait.since, ...awaited.map((side) => attendance.awaitedUntil(side)));
  if (wait.kind === 'decision') return Math.min(wait.since + DECISION_MS, awaitedUntil);
  const { minutes, leastMs } = BREAKS[play.match.period - 1];
  return Math.max(wait.since + minutes * terms.paceMs, Math.min(wait.since + leastMs, awaitedUntil));
}

function deciders({ attendance }: Situation, play: Playback): SideIndex[] {
  return INDEXES.filter((side) => attendance.isPresent(side) && play.mustDecide(SIDES[side]));
}

export function kickOffIsDue(situation: Situation, now: number): boolean {
  if (!situation.fixture.teams[1]) return false;
  return bothAreReady(situation) || now >= deadlineOf(situation);
}

export function waitIsOver(situation: Situation, play: Playback, now: number): boolean {
  if (play.conceded || now >= deadlineOf(situation)) return true;
  return situation.standing.wait?.kind === 'break' && breakIsOver(situation, now);
}

/** The standing with its clock tied afresh to `now`, at what has been shown. */
export function anchored({ standing, stage }: Situation, now: number, moment?: number): Standing {
  if (!(stage instanceof Playback)) return { ...standing, anchor: { ...standing.anchor, at: now } };
  return { ...standing, anchor: { ...standing.anchor, at: now, moment: moment ?? stage.shown, tick: stage.tick } };
}

/** The standing with its clock going on from `now` at this pace, unless it is faster already. */
export function quickened(situation: Situation, now: number, tickMs: number): Standing {
  const standing = anchored(situation, now);
  return { ...standing, anchor: { ...standing.anchor, tickMs: Math.min(standing.anchor.tickMs, tickMs) } };
}

export function resume(situation: Situation, play: Playback, now: number): Standing {
  const standing: Standing = { ...anchored(situation, now), wait: null, ready: [false, false] };
  if (situation.standing.wait?.kind === 'break' && play.match.period === LAST_PERIOD) {
    standing.anchor.tickMs = Math.min(standing.anchor.tickMs, SLOWEST_KICK_MS);
  }
  return standing;
}

/** An outage uses up none of a wait. */
export function afterOutage(situation: Situation, stoppedAt: number, now: number): Standing {
  const { wait } = situation.standing;
  const waitedMs = wait ? Math.max(0, stoppedAt - wait.since) : 0;
  return { ...anchored(situation, now), wait: wait && { ...wait, since: now - waitedMs } };
}

/** The same journal would make the engine fail the same way again, so the match ends at what was shown. */
export function abandon(situation: Situation, now: number): Amendment {
  const { stage } = situation;
  return {
    standing: { ...anchored(situation, now), status: 'finished', wait: null, flaw: 'abandoned' },
    result: { record: stage.record(), notices: stage instanceof Playback ? stage.match.notices : [] },
  };
}

/** What stops the clock at the end of the last tick played, if anything does. */
export function whistle(situation: Situation, play: Playback, now: number): Amendment | null {
  const { phase } = play.match;
  if (phase === 'over') {
    return { standing: { ...anchored(situation, now, play.end), status: 'finished' }, result: play.result() };
  }
  if (phase === 'break') {
    const wait = { kind: 'break', side: null, since: now } as const;
    const checkpoint = { match: play.match, shown: play.end };
    return { standing: { ...anchored(situation, now, play.end), wait }, checkpoint };
  }
  if (!situation.attendance.anyManagerPresent) return null;
  const sides = deciders(situation, play);
  if (sides.length === 0) return null;
  const wait = { kind: 'decision', side: sides.length === 1 ? SIDES[sides[0]] : null, since: now } as const;
  return { standing: { ...anchored(situation, now, play.end), wait } };
}

function isLongGone(situation: Situation, side: SideIndex, now: number): boolean {
  return now >= situation.attendance.awaySince(side) + ASSISTANT_MS && !isComputer(situation, side);
}

/** Gives a side to the assistant, or back to its manager. */
export function handOver(situation: Situation, now: number): Amendment | null {
  const { standing, stage } = situation;
  if (INDEXES.every((side) => isLongGone(situation, side, now) === standing.delegated[side])) return null;
  const delegated = bothSides((side) => isLongGone(situation, side, now));
  const lines = INDEXES.filter((side) => delegated[side] !== standing.delegated[side]).map(
    (side): JournalLine => ({
      tick: stage.tick,
      side: SIDES[side],
      // No command's id can be blank.
      id: '',
      command: { type: 'delegate', control: delegated[side] ? 'normal' : 'manager' },
    }),
  );
  return { standing: { ...standing, delegated }, lines };
}

/** When someone's absence next changes who is in charge. */
export function nextHandOverAt({ attendance }: Situation, now: number): number {
  let next = NEVER;
  for (const side of INDEXES) {
    const since = attendance.awaySince(side);
    const at = since + (now < since + CARETAKER_MS ? CARETAKER_MS : ASSISTANT_MS);
    if (at > now) next = Math.min(next, at);
  }
  return next;
}

export function factsOf(situation: Situation, now: number): MatchFacts {
  const { standing, attendance } = situation;
  return {
    status: standing.status,
    tickMs: standing.anchor.tickMs,
    wait: standing.wait && { kind: standing.wait.kind, side: standing.wait.side, endsAt: deadlineOf(situation) },
    sides: bothSides((side) => ({
      ready: isReady(situation, side),
      present: attendance.isPresent(side) || isComputer(situation, side),
      inCharge: inCharge(situation, side, now),
      pausesLeft: standing.pausesLeft[side],
      wantsRematch: standing.wantsRematch[side],
    })),
    spectators: attendance.spectators,
    rematchId: standing.rematchId,
    rewound: standing.flaw === 'rewound',
  };
}
