import { involves } from '../../../shared/cup/fixture.ts';
import { DAY_MS } from '../../../shared/durations.ts';
import { entryById, type League, managedClubs } from '../../../shared/league/organising/league.ts';
import { isAwaited, kickOffTimeFor, pairingOf } from '../../../shared/league/schedule/awaited.ts';
import type { World } from '../../../shared/league/world.ts';
import { type Notification, REMINDER_MS } from '../../notifications/notification.ts';

export interface LeagueChange {
  id: string;
  now: number;
  before: League;
  after: League;
  /** Null if the change did not touch the world. */
  worlds: { before: World; after: World } | null;
}

/** `key` need only be unique within the league. */
type ClubNews = Pick<Notification, 'message' | 'values' | 'key'> & Partial<Omit<Notification, 'to'>>;

function nameOf(league: League, club: string): string {
  return entryById(league, club).identity.name;
}

function readiness({ id, now, before, after }: LeagueChange, club: string): ClubNews[] {
  const { season, round, settings, ready } = after;
  const newlyReady = ready.filter((each) => !before.ready.includes(each));
  if (newlyReady.length === 0 || settings.schedule.type === 'nights' || !isAwaited(after, club)) return [];
  const pairing = pairingOf(after, club);
  const opponent = pairing && (pairing.home === club ? pairing.away : pairing.home);
  const common = {
    key: `${season} ${round}`,
    expiresAt: Math.min(now + DAY_MS, (pairing && kickOffTimeFor(after, pairing)) ?? Number.POSITIVE_INFINITY),
    premise: { type: 'awaited', leagueId: id, season, round },
  } as const;
  if (opponent && newlyReady.includes(opponent)) {
    return [{ ...common, message: 'ready.league', values: { name: nameOf(after, opponent) } }];
  }
  const isLast = managedClubs(after).every((each) => each.id === club || each.absent || ready.includes(each.id));
  return isLast && settings.schedule.type === 'ready' ? [{ ...common, message: 'ready.all', values: {} }] : [];
}

/** Where a round waits for everyone, its kick-off has no time of which to remind those who were ready first. */
function kickOff({ id, now, before, after, worlds }: LeagueChange, club: string): ClubNews[] {
  if (after.settings.schedule.type !== 'ready' || after.playOut || !before.ready.includes(club)) return [];
  if (pairingOf(before, club)?.kickedOff || !pairingOf(after, club)?.kickedOff) return [];
  const fixture = worlds?.after.fixtures.find((each) => each.round === after.round && involves(each, club));
  if (!fixture?.matchId || !fixture.away || managedClubs(after).length === 1) return [];
  const path = `/match/${fixture.matchId}`;
  return [
    {
      message: 'kick-off.now',
      values: { home: nameOf(after, fixture.home), away: nameOf(after, fixture.away) },
      key: fixture.matchId,
      path,
      shownOn: [path, `/league/${id}`],
      expiresAt: now + REMINDER_MS,
      premise: { type: 'unfinished', matchId: fixture.matchId },
    },
  ];
}

function proposedTime({ id, before, after }: LeagueChange, club: string): ClubNews[] {
  const pairing = pairingOf(after, club);
  if (!pairing?.proposal || pairing.proposal.agreed) return [];
  const { at, by } = pairing.proposal;
  if (pairing[by] === club || pairingOf(before, club)?.proposal?.at === at) return [];
  const { season, round } = after;
  return [
    {
      message: 'offer.time',
      values: { name: nameOf(after, pairing[by]), at },
      key: `time ${at}`,
      group: `${id} time`,
      expiresAt: at,
      premise: { type: 'awaited', leagueId: id, season, round, proposedAt: at },
    },
  ];
}

function trades({ id, after, worlds }: LeagueChange, club: string): ClubNews[] {
  if (!worlds) return [];
  const earlier = worlds.before.market.trades.map((trade) => trade.id);
  return worlds.after.market.trades
    .filter((trade) => trade.to === club && trade.status === 'offered' && !earlier.includes(trade.id))
    .map((trade) => ({
      message: 'offer.trade',
      values: { name: nameOf(after, trade.from) },
      key: `trade ${trade.id}`,
      group: `${id} ${trade.from}`,
      path: `/league/${id}/market`,
      premise: { type: 'open-trade', leagueId: id, trade: trade.id },
    }));
}

function openedBids({ id, worlds }: LeagueChange, club: string): ClubNews[] {
  if (!worlds) return [];
  const { season, round } = worlds.before;
  if (season === worlds.after.season && round === worlds.after.round) return [];
  const { opened } = worlds.after.market;
  const cases = [
    ['bids.won', opened.filter(({ to }) => to === club)],
    ['bids.sold', opened.filter(({ from, to }) => from === club && to !== null)],
    ['bids.lost', opened.filter(({ bids }) => bids.some((bid) => bid.club === club))],
  ] as const;
  const [message, auctions] = cases.find(([, found]) => found.length > 0) ?? [];
  if (!message || !auctions) return [];
  const players = auctions.map(({ name }) => name);
  return [{ message, values: { players }, key: `${season} ${round}`, group: id, path: `/league/${id}/market` }];
}

/** It goes by the difference alone, so it does not matter which rule or request made the change. */
export function leagueNotifications(change: LeagueChange): Notification[] {
  const { id, now, after } = change;
  const path = `/league/${id}`;
  return managedClubs(after).flatMap(({ id: club, managerId }) =>
    [readiness, kickOff, proposedTime, trades, openedBids]
      .flatMap((newsFor) => newsFor(change, club))
      .map(({ key, values, ...news }) => ({
        to: managerId as string,
        path,
        shownOn: [path],
        expiresAt: now + DAY_MS,
        ...news,
        key: `${id} ${key}`,
        values: { ...values, competition: after.settings.name },
      })),
  );
}
