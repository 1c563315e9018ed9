import { DAY_MS, HOUR_MS } from '../../durations.ts';
import { pickDueAt } from '../organising/draft.ts';
import {
  type Entry,
  isSomeoneWaiting,
  type League,
  managedClubs,
  type Pairing,
  withNews,
} from '../organising/league.ts';
import { READY_WAIT_MS } from '../organising/limits.ts';
import { endBreak, withRoundAt } from './calendar.ts';
import { firstSlotAfter } from './slots.ts';

/** Whether the server was off at this time, which has passed. */
export type WasOff = (at: number) => boolean;

const NEVER = Number.POSITIVE_INFINITY;

function managersIn(league: League, { home, away }: Pairing): Entry[] {
  return managedClubs(league).filter(({ id }) => id === home || id === away);
}

function allAreReady({ ready }: League, clubs: Entry[]): boolean {
  return clubs.length > 0 && clubs.every(({ id }) => ready.includes(id));
}

function agreedTimeOf({ proposal }: Pairing): number {
  return proposal?.agreed ? proposal.at : NEVER;
}

/** Under a deadline. The computer's own fixtures go with the last of the people's, so that the table moves with them. */
function dueBeforeDeadline(league: League, waiting: Pairing[], now: number): Pairing[] {
  const withPeople = waiting.filter((pairing) => managersIn(league, pairing).length > 0);
  const due = withPeople.filter((each) => allAreReady(league, managersIn(league, each)) || agreedTimeOf(each) <= now);
  const hasBegun = due.length > 0 || waiting.length < league.pairings.length;
  const restFollow = due.length === withPeople.length && (hasBegun || allAreReady(league, managedClubs(league)));
  return restFollow ? waiting : due;
}

/** The fixtures that kick off now. */
export function kickOffsDue(league: League, now: number): Pairing[] {
  if (league.status !== 'running' || league.break) return [];
  const waiting = league.pairings.filter(({ kickedOff }) => !kickedOff);
  const { type } = league.settings.schedule;
  if (type === 'ready') {
    const awaited = managedClubs(league).filter(({ absent }) => !absent);
    const allAreIn = allAreReady(league, awaited) && isSomeoneWaiting(league);
    return allAreIn || now >= (league.waitsUntil ?? NEVER) ? waiting : [];
  }
  if (now >= (league.times[league.round] as number)) return waiting;
  return type === 'deadline' ? dueBeforeDeadline(league, waiting, now) : [];
}

/** The time that a fixture which kicks off `now` is listed under: the one that was set for it, if that has come. */
export function kickOffTimeOf(league: League, pairing: Pairing, now: number): number {
  return Math.min(now, league.times[league.round] ?? NEVER, agreedTimeOf(pairing));
}

export function afterKickOffs(league: League, kicked: readonly Pairing[]): League {
  const pairings = league.pairings.map((each) => (kicked.includes(each) ? { ...each, kickedOff: true } : each));
  if (league.settings.schedule.type !== 'ready') return { ...league, pairings };
  const clubs = league.clubs.map((club) => ({ ...club, absent: !!club.managerId && !league.ready.includes(club.id) }));
  return { ...league, pairings, clubs, waitsUntil: null };
}

/**
 * A deadline of whole days keeps its hour, at which a laptop may always be off. So one that is missed twice moves to an
 * hour after the server came on.
 */
function timeAfterMiss({ settings, missedTo }: League, at: number, now: number): number {
  const { schedule } = settings;
  const needsOtherHour = at === missedTo && schedule.type === 'deadline' && schedule.everyMs % DAY_MS === 0;
  return needsOtherHour ? now + schedule.everyMs + HOUR_MS : (firstSlotAfter(settings, at, now) as number);
}

/** Ends a break that is over, and moves on whatever fell due while the server was off. Call it before `kickOffsDue`. */
export function caughtUp(before: League, now: number, wasOff: WasOff): League {
  if (before.status !== 'running') return before;
  const nobody = { by: null, at: now };
  const league = now >= (before.break?.until ?? NEVER) ? endBreak(before, nobody) : before;
  if (league.break || league.pairings.every(({ kickedOff }) => kickedOff)) return league;
  const missed = (at: number): boolean => at <= now && wasOff(at);
  const { round } = league;
  const at = league.times[round];
  if (at === null) {
    const startsWaiting = isSomeoneWaiting(league) && (league.waitsUntil === null || missed(league.waitsUntil));
    return startsWaiting ? { ...league, waitsUntil: now + READY_WAIT_MS } : league;
  }
  const lapsed = league.pairings.filter((each) => !each.kickedOff && missed(agreedTimeOf(each)));
  const pairings = league.pairings.map((each) => (lapsed.includes(each) ? { ...each, proposal: undefined } : each));
  const kept = lapsed.length > 0 ? { ...league, pairings } : league;
  if (!missed(at)) return kept;
  const to = timeAfterMiss(league, at, now);
  return withNews({ ...withRoundAt(kept, round, to), missedTo: to }, nobody, { type: 'missed', round, to });
}

/** When the league next does something by itself. Null if it waits for people, or for its matches to end. */
export function nextDueAt(league: League, now: number): number | null {
  if (league.status !== 'running') return pickDueAt(league);
  if (league.break) return league.break.until;
  const waiting = league.pairings.filter(({ kickedOff }) => !kickedOff);
  if (waiting.length === 0) return null;
  if (kickOffsDue(league, now).length > 0) return now;
  const at = league.times[league.round];
  return at === null ? league.waitsUntil : Math.min(at, ...waiting.map(agreedTimeOf));
}
