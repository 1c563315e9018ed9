import type { MarketNotice } from '../../protocol/league-inbox.ts';
import type { News } from '../news.ts';
import { clubOf, type World } from '../world.ts';
import type { Trade } from './market.ts';
import { footballerAt } from './moves.ts';

export type AddressedNotice = Omit<MarketNotice, 'revision'> & { to: string };

export interface MarketChange {
  before: World;
  after: World;
  /** The club whose manager made the change, and so needs no notice of it. */
  by: string | null;
  news: readonly News[];
}

function isNewRound({ before, after }: MarketChange): boolean {
  return before.round !== after.round || before.season !== after.season;
}

function namesOf(world: World, club: string, ids: readonly string[]): string[] {
  return ids.map((id) => footballerAt(clubOf(world, club), id).player.name);
}

function outcomeOf(trade: Trade, change: MarketChange): MarketNotice['code'] | null {
  const now = change.after.market.trades.find(({ id }) => id === trade.id);
  if (now) return trade.status === 'offered' && now.status !== 'offered' ? 'accepted' : null;
  if (change.by === trade.to) return 'declined';
  if (change.by === trade.from) return 'withdrawn';
  if (!isNewRound(change)) return 'off';
  if (change.news.some(({ code, values }) => code === 'trade-off' && values.trade === trade.id)) return 'off';
  if (trade.status === 'agreed') return 'made';
  return trade.roundsLeft === 1 ? 'lapsed' : 'off';
}

function tradeNotices(change: MarketChange): AddressedNotice[] {
  return change.before.market.trades.flatMap((trade) => {
    const code = outcomeOf(trade, change);
    if (!code) return [];
    const { id, from, to, give, take } = trade;
    const players = [...namesOf(change.before, from, give), ...namesOf(change.before, to, take)];
    return [
      { to: from, club: to, code, players, trade: id },
      { to, club: from, code, players, trade: id },
    ];
  });
}

/** Bids for a player whom his club has taken off sale, or priced above them. Only each bidder is told. */
function droppedBids({ before, after }: MarketChange): AddressedNotice[] {
  return before.market.bids.flatMap(({ club, player }) => {
    const seller = before.market.listings.find((listing) => listing.player === player)?.club;
    if (!seller || after.market.bids.some((bid) => bid.club === club && bid.player === player)) return [];
    return { to: club, code: 'bid-dropped' as const, club: seller, players: namesOf(before, seller, [player]) };
  });
}

function sales({ after }: MarketChange): AddressedNotice[] {
  return after.market.opened.flatMap(({ from, to, name }) =>
    from && to ? { to: from, code: 'sold' as const, club: to, players: [name] } : [],
  );
}

function departures({ after, news }: MarketChange): AddressedNotice[] {
  return (['retired', 'contract-ended'] as const).flatMap((code) =>
    after.clubs.flatMap(({ id }) => {
      const players = news.flatMap((item) => (item.code === code && item.values.club === id ? item.values.name : []));
      return players.length > 0 ? { to: id, club: id, code, players } : [];
    }),
  );
}

/** What each club must hear of a change. It compares the two worlds, so no rule can end a deal unnoticed. */
export function noticesOf(change: MarketChange): AddressedNotice[] {
  const ofBids = isNewRound(change) ? [...sales(change), ...departures(change)] : droppedBids(change);
  return [...tradeNotices(change), ...ofBids].filter(({ to }) => to !== change.by);
}
