import { entryOf } from '../../shared/league/organising/league.ts';
import { isAwaited, kickOffTimeFor, pairingOf } from '../../shared/league/schedule/awaited.ts';
import type { ClockState } from '../matches/rules/clock-state.ts';
import type { Premise } from '../notifications/notification.ts';
import type { Store } from '../platform/store/tables.ts';
import { findLeague, readStoredWorld } from './leagues/read-league.ts';
import { findCup } from './read-cup.ts';
import { setTimeOf } from './write-cup.ts';

type About<Key extends string> = Extract<Premise, Record<Key, string>>;

async function holdsForMatch(trx: Store, { type, matchId }: About<'matchId'>, managerId: string): Promise<boolean> {
  if (type === 'unseen-result') {
    const missed = trx.selectFrom('missed_matches').select('match_id').where('match_id', '=', matchId);
    return (await missed.where('manager_id', '=', managerId).executeTakeFirst()) !== undefined;
  }
  const match = await trx
    .selectFrom('matches')
    .select(['status', 'home_id', 'away_id', 'standing'])
    .where('id', '=', matchId)
    .executeTakeFirst();
  if (!match) return false;
  if (type === 'open-challenge') return match.away_id === null;
  if (type === 'unfinished') return match.status !== 'finished';
  const { ready }: ClockState = JSON.parse(match.standing);
  return match.status === 'lobby' && ready[match.home_id === managerId ? 1 : 0];
}

async function holdsForLeague(trx: Store, premise: About<'leagueId'>, managerId: string): Promise<boolean> {
  const league = await findLeague(trx, premise.leagueId);
  const club = league?.status === 'running' && entryOf(league, managerId)?.id;
  if (!league || !club) return false;
  if (premise.type === 'open-trade') {
    const { trades } = (await readStoredWorld(trx, premise.leagueId)).market;
    return trades.some(({ id, to, status }) => id === premise.trade && to === club && status === 'offered');
  }
  const { season, round, kickOffAt, proposedAt } = premise;
  if (league.season !== season || league.round !== round) return false;
  const pairing = pairingOf(league, club);
  if (proposedAt) return pairing?.proposal?.at === proposedAt && !pairing.proposal.agreed && !pairing.kickedOff;
  if (!isAwaited(league, club)) return false;
  return kickOffAt ? pairing !== undefined && kickOffTimeFor(league, pairing) === kickOffAt : league.ready.length > 0;
}

/** Whether a notification's news is still true. It may have waited for a push service, or through a restart. */
export async function premiseHolds(trx: Store, premise: Premise, managerId: string): Promise<boolean> {
  if ('matchId' in premise) return holdsForMatch(trx, premise, managerId);
  if ('leagueId' in premise) return holdsForLeague(trx, premise, managerId);
  const cup = await findCup(trx, premise.cupId);
  return cup !== null && setTimeOf(cup) === premise.at;
}
