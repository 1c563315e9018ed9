import { cashOf } from '../money.ts';
import { type News, signedOf } from '../news.ts';
import type { LeagueTuning } from '../tuning.ts';
import { clubOf, type Step, type World } from '../world.ts';
import { pairRefusal, withFavour } from './fairness.ts';
import type { Trade } from './market.ts';
import { footballerAt, newContract, tidied, transfer, withMarket } from './moves.ts';
import { withPayment } from './open-bids.ts';
import { demandOfTrade, heldBy, NOTHING_HELD, roomRefusal } from './room.ts';
import { balanceOf } from './trades.ts';

function calledOff({ id, from, to }: Trade): News {
  return { code: 'trade-off', values: { trade: id, club: from, other: to } };
}

/** Players keep their wages and the length of their contracts. */
function makeTrade(before: World, trade: Trade, tuning: LeagueTuning): Step {
  const clubs = [clubOf(before, trade.from), clubOf(before, trade.to)];
  const { gain, lopsided } = balanceOf(before, trade, tuning);
  // Judged again, since other deals that were agreed in the same round may have used up what is fair in a season.
  const mustBeFair = clubs.every(({ human }) => human) && trade.approvals.length === 0;
  const lacksRoom = clubs.some((club) =>
    roomRefusal(before, club, demandOfTrade(before, trade, club.id), tuning, NOTHING_HELD),
  );
  const isUnfair = mustBeFair && (lopsided || pairRefusal(before, trade.from, clubs[1], tuning.careers));
  if (lacksRoom || isUnfair) return { world: before, news: [calledOff(trade)] };
  let world = withPayment(before, trade.from, trade.to, trade.cash);
  if (mustBeFair) world = withFavour(world, trade.from, trade.to, gain);
  const news: News[] = [];
  for (const [side, ids] of [trade.give, trade.take].entries()) {
    const [from, to] = [clubs[side].id, clubs[1 - side].id];
    const received = Math.max(0, side === 0 ? -trade.cash : trade.cash);
    for (const id of ids) {
      const { wage, until } = clubs[side].contracts[id];
      world = transfer(world, id, from, to, newContract(world, wage, until));
      const signed = signedOf(footballerAt(clubs[side], id));
      news.push({ code: 'traded', values: { ...signed, from, to, fee: Math.round(received / ids.length) } });
    }
  }
  return { world, news };
}

/** At a round's end, so that nobody plays for two clubs in one round. Offers and votes that are out of time lapse. */
export function settleTrades(before: World, tuning: LeagueTuning): Step {
  const { trades } = before.market;
  if (trades.length === 0) return { world: before, news: [] };
  const open = trades
    .filter(({ status }) => status !== 'agreed')
    .map((trade) => ({ ...trade, roundsLeft: trade.roundsLeft - 1 }));
  const news = open.filter(({ status, roundsLeft }) => status === 'voting' && roundsLeft === 0).map(calledOff);
  let world = withMarket(before, { trades: open.filter(({ roundsLeft }) => roundsLeft > 0) });
  for (const trade of trades.filter(({ status }) => status === 'agreed')) {
    const made = makeTrade(world, trade, tuning);
    world = made.world;
    news.push(...made.news);
  }
  return { world: tidied(world), news };
}

/** Wages come before an offer, so once they are paid, a trade that its club can no longer afford is off. */
export function dropUnaffordableTrades(before: World): Step {
  const news: News[] = [];
  let world = before;
  for (const trade of before.market.trades.toReversed()) {
    const payer = trade.cash > 0 ? trade.from : trade.to;
    const isHeld = trade.cash > 0 || (trade.cash < 0 && trade.status !== 'offered');
    if (!isHeld || heldBy(world, payer).cash <= cashOf(clubOf(world, payer))) continue;
    world = withMarket(world, { trades: world.market.trades.filter((each) => each !== trade) });
    if (trade.status !== 'offered') news.push(calledOff(trade));
  }
  return { world, news };
}
