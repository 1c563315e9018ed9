import { refusal, refuse } from '../../languages/refusal.ts';
import { sum } from '../../squad/averages.ts';
import { tradeRefusal } from '../computer/trading.ts';
import type { LeagueTuning } from '../tuning.ts';
import { clubOf, type Step, type World } from '../world.ts';
import { fairGainOf, pairRefusal, tradePriceOf } from './fairness.ts';
import type { Trade, TradeTerms } from './market.ts';
import { isAt, tidied, withMarket } from './moves.ts';
import { check, demandOfTrade, NOTHING_HELD, roomRefusal, saleRefusal } from './room.ts';

type Deal = TradeTerms & Pick<Trade, 'from'>;

interface Balance {
  /** What the club that asks gains at fair prices. */
  gain: number;
  /** That gain, or its loss, is more than is fair between people. */
  lopsided: boolean;
  /** By how much. */
  excess: number;
}

export function balanceOf(world: World, deal: Deal, { careers }: LeagueTuning): Balance {
  const worth = (club: string, ids: readonly string[]): number =>
    sum(ids.map((id) => tradePriceOf(world, clubOf(world, club), id, careers)));
  const [given, taken] = [worth(deal.from, deal.give), worth(deal.to, deal.take)];
  const gain = taken - given - deal.cash;
  const fair = fairGainOf(world, gain > 0 ? deal.from : deal.to, Math.max(given, taken), careers);
  return { gain, lopsided: Math.abs(gain) > fair, excess: Math.abs(gain) - fair };
}

/** The other people's clubs. */
function votersOn({ clubs }: World, { from, to }: Deal): string[] {
  return clubs.filter(({ id, human }) => human && id !== from && id !== to).map(({ id }) => id);
}

/** With nobody to vote, a lopsided trade could never be made. The refusal tells `clubId` what would make it fair. */
function checkCanBeApproved(world: World, deal: Deal, clubId: string, tuning: LeagueTuning): void {
  const { gain, lopsided, excess } = balanceOf(world, deal, tuning);
  if (!lopsided || votersOn(world, deal).length > 0) return;
  const gainer = gain > 0 ? deal.from : deal.to;
  throw refuse(gainer === clubId ? 'lopsided.gain' : 'lopsided.loss', { cash: excess });
}

function isApproved(world: World, trade: Trade): boolean {
  const voters = votersOn(world, trade);
  return 2 * voters.filter((id) => trade.approvals.includes(id)).length > voters.length;
}

function checkTerms(world: World, { from, to, give, take, cash }: Deal, { careers }: LeagueTuning): void {
  const most = careers.market.mostInATrade;
  const players = [...give, ...take];
  if (from === to) throw refuse('bad-trade.same-club');
  if (players.length === 0 || new Set(players).size < players.length || Math.max(give.length, take.length) > most) {
    throw refuse('bad-trade.players', { most });
  }
  if (!Number.isSafeInteger(cash)) throw refuse('bad-trade.cash');
  const [asker, asked] = [clubOf(world, from), clubOf(world, to)];
  if (!give.every((id) => isAt(asker, id)) || !take.every((id) => isAt(asked, id))) throw refuse('out-of-date.trade');
}

/** Binds one club to its half of a trade. Its players in it come off the list. */
function bind(world: World, deal: Deal, clubId: string, tuning: LeagueTuning): World {
  const club = clubOf(world, clubId);
  const demand = demandOfTrade(world, deal, clubId);
  for (const id of demand.leaving) check(saleRefusal(world, club, id));
  const listings = world.market.listings.filter(({ player }) => !demand.leaving.includes(player));
  const unlisted = tidied(withMarket(world, { listings }));
  const refused = roomRefusal(unlisted, club, demand, tuning);
  check(refused && !club.human ? refusal('declined.no-room', { club: club.identity.name }) : refused);
  return unlisted;
}

function withTrade(world: World, trade: Trade): World {
  return withMarket(world, { trades: [...world.market.trades.filter(({ id }) => id !== trade.id), trade] });
}

function termsText({ from, to, give, take, cash }: Deal): string {
  return JSON.stringify([from, to, give.toSorted(), take.toSorted(), cash]);
}

/** The computer answers at once: it agrees, or the offer is refused. The same offer made twice is made once. */
export function offerTrade(
  world: World,
  from: string,
  { to, give, take, cash }: TradeTerms,
  tuning: LeagueTuning,
): World {
  const deal = { from, to, give, take, cash };
  const { trades, tradesOffered } = world.market;
  if (trades.some((trade) => termsText(trade) === termsText(deal))) return world;
  checkTerms(world, deal, tuning);
  const { mostOffers, offerRounds } = tuning.careers.market;
  if (trades.filter((trade) => trade.from === from).length >= mostOffers) {
    throw refuse('at-limit.offers', { most: mostOffers });
  }
  const asked = clubOf(world, to);
  let bound = bind(world, deal, from, tuning);
  if (asked.human) {
    check(pairRefusal(world, from, asked, tuning.careers));
    for (const id of take) check(saleRefusal(world, asked, id));
    // By what is public alone: a refusal must not show what the other club has bid.
    if (roomRefusal(world, asked, demandOfTrade(world, deal, to), tuning, NOTHING_HELD)) {
      throw refuse('declined.no-room', { club: asked.identity.name });
    }
    checkCanBeApproved(world, deal, from, tuning);
  } else {
    bound = bind(bound, deal, to, tuning);
    check(tradeRefusal(world, deal, tuning));
  }
  const id = tradesOffered + 1;
  const trade: Trade = {
    ...deal,
    id,
    status: asked.human ? 'offered' : 'agreed',
    approvals: [],
    roundsLeft: offerRounds,
  };
  return withTrade(withMarket(bound, { tradesOffered: id }), trade);
}

function tradeById({ market }: World, id: number): Trade {
  const trade = market.trades.find((each) => each.id === id);
  if (!trade) throw refuse('out-of-date.trade');
  return trade;
}

/** By the club that was asked. A lopsided trade goes to the other people's vote. Agreeing twice changes nothing. */
export function acceptTrade(world: World, clubId: string, id: number, tuning: LeagueTuning): Step {
  const trade = tradeById(world, id);
  if (trade.to !== clubId) throw refuse('not-your-trade');
  if (trade.status !== 'offered') return { world, news: [] };
  check(pairRefusal(world, clubId, clubOf(world, trade.from), tuning.careers));
  const bound = bind(world, trade, clubId, tuning);
  if (!balanceOf(world, trade, tuning).lopsided)
    return { world: withTrade(bound, { ...trade, status: 'agreed' }), news: [] };
  checkCanBeApproved(world, trade, clubId, tuning);
  return {
    world: withTrade(bound, { ...trade, status: 'voting', roundsLeft: tuning.careers.market.offerRounds }),
    news: [{ code: 'trade-vote', values: { trade: id, club: trade.from, other: trade.to } }],
  };
}

/** Either club may turn a trade down or take it back, until it is agreed. One that has gone already is no error. */
export function cancelTrade(world: World, clubId: string, id: number): World {
  const trade = world.market.trades.find((each) => each.id === id);
  if (!trade) return world;
  if (trade.from !== clubId && trade.to !== clubId) throw refuse('not-your-trade');
  if (trade.status === 'agreed') throw refuse('trade-agreed');
  return withMarket(world, { trades: world.market.trades.filter((each) => each !== trade) });
}

/** Silence is a vote against. A vote can be changed until most of the other people are for the trade. */
export function voteOnTrade(world: World, clubId: string, id: number, approve: boolean): World {
  const trade = tradeById(world, id);
  if (trade.status === 'offered' || !votersOn(world, trade).includes(clubId)) throw refuse('no-vote');
  if (trade.status === 'agreed') return world;
  const voted = {
    ...trade,
    approvals: [...trade.approvals.filter((each) => each !== clubId), ...(approve ? [clubId] : [])],
  };
  return withTrade(world, isApproved(world, voted) ? { ...voted, status: 'agreed' } : voted);
}

/** An offer is between its two clubs. Once both agree, it is public. */
export function tradesSeenBy({ market }: World, clubId: string | null): Trade[] {
  return market.trades.filter(({ from, to, status }) => status !== 'offered' || from === clubId || to === clubId);
}
