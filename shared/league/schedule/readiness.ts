import { refuse } from '../../languages/refusal.ts';
import type { ProposedTime, Readiness } from '../../protocol/leagues.ts';
import {
  type Actor,
  checkUnderWay,
  entryById,
  isSomeoneWaiting,
  type League,
  managedClubs,
  withNews,
} from '../organising/league.ts';
import { READY_WAIT_MS } from '../organising/limits.ts';
import { pairingOf } from './awaited.ts';
import { checkIsAhead } from './calendar.ts';

function isPresentRound(
  league: League,
  { season = league.season, round }: Pick<Readiness, 'season' | 'round'>,
): boolean {
  return season === league.season && round === league.round;
}

/** For any round but the present one it changes nothing: last season's round 9 cannot be told from this season's. */
export function sayReady(league: League, club: string, said: Readiness, now: number): League {
  checkUnderWay(league);
  if (!isPresentRound(league, said)) return league;
  if (said.playOut && managedClubs(league).length > 1) throw refuse('not-alone');
  const others = league.ready.filter((id) => id !== club);
  const ready = said.ready ? [...others, club].sort() : others;
  const playOut = said.ready && (said.playOut || league.playOut);
  if (ready.length === league.ready.length && playOut === league.playOut) return league;
  const isWaiting = league.pairings.some(({ kickedOff }) => !kickedOff);
  const waits =
    league.settings.schedule.type === 'ready' && isSomeoneWaiting({ ...league, ready }) && isWaiting && !league.break;
  return { ...league, ready, playOut, waitsUntil: waits ? (league.waitsUntil ?? now + READY_WAIT_MS) : null };
}

/** Naming the opponent's own time accepts it. The computer accepts any. */
export function proposeTime(league: League, actor: Actor, club: string, wanted: ProposedTime): League {
  checkUnderWay(league);
  if (league.settings.schedule.type !== 'deadline') throw refuse('wrong-schedule.agree');
  const pairing = pairingOf(league, club);
  if (!isPresentRound(league, wanted) || !pairing || pairing.kickedOff) throw refuse('no-fixture');
  const { home, away, proposal: before } = pairing;
  const { at } = wanted;
  const by = home === club ? 'home' : 'away';
  const isSame = at === (before?.at ?? null);
  if (isSame && (!before || before.agreed || before.by === by)) return league;
  if (at !== null) {
    checkIsAhead(at, actor.at);
    if (league.break) throw refuse('clash.break');
    if (at > (league.times[league.round] as number)) throw refuse('clash.deadline');
  }
  const agreed = isSame || entryById(league, by === 'home' ? away : home).managerId === null;
  const proposal = at === null ? undefined : ({ by: before && isSame ? before.by : by, at, agreed } as const);
  const pairings = league.pairings.map((each) => (each === pairing ? { ...each, proposal } : each));
  // An agreed time replaces "play without me", or the other could still kick off earlier.
  if (at === null || !agreed) return { ...league, pairings };
  const ready = league.ready.filter((id) => id !== home && id !== away);
  return withNews({ ...league, pairings, ready }, actor, { type: 'time-agreed', home, away, at });
}
