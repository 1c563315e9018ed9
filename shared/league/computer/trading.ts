import { type Refusal, refusal } from '../../languages/refusal.ts';
import { sum } from '../../squad/averages.ts';
import { contractWorthOf, fairPriceOf } from '../market/fairness.ts';
import type { Trade } from '../market/market.ts';
import { footballerAt } from '../market/moves.ts';
import { marketValueOf, outlookOf } from '../market/prices.ts';
import { demandOfTrade, heldBy } from '../market/room.ts';
import { wageBillOf, wageBudgetOf } from '../money.ts';
import type { CareerTuning, LeagueTuning } from '../tuning.ts';
import { clubOf, type LeagueClub, type World } from '../world.ts';
import { DepthChart } from './depth-chart.ts';

/** What a computer's club wants in a trade for one of its players. One whom it has listed carries no premium. */
export function askedFor(world: World, club: LeagueClub, id: string, tuning: CareerTuning): number {
  const listing = world.market.listings.find(({ player }) => player === id);
  const price = listing ? listing.price * (1 + tuning.computer.margin) : fairPriceOf(world, club, id, tuning);
  return Math.ceil(price + Math.max(0, contractWorthOf(world, club, id, tuning)));
}

/** Why a computer's club turns an offer down, or null if it agrees. It never gives more value than it gets. */
export function tradeRefusal(
  world: World,
  trade: Pick<Trade, 'from' | 'to' | 'give' | 'take' | 'cash'>,
  tuning: LeagueTuning,
): Refusal | null {
  const { careers } = tuning;
  const { margin, leastGain, squad } = careers.computer;
  const [asker, club] = [clubOf(world, trade.from), clubOf(world, trade.to)];
  const { name } = club.identity;
  const chart = DepthChart.of(club, careers);
  const offered = trade.give.map((id) => footballerAt(asker, id));
  const unwanted = offered.find((each) => chart.gainFrom(each.player, outlookOf(each, careers)) < leastGain);
  if (unwanted) return refusal('declined.unwanted', { club: name, name: unwanted.player.name });

  const { wages, places } = demandOfTrade(world, trade, club.id);
  const held = heldBy(world, club.id);
  const overBudget = wages > 0 && wageBillOf(club) + held.wages + wages > wageBudgetOf(world, club, tuning);
  if (overBudget || (places > 0 && club.players.length + held.places + places > squad.most)) {
    return refusal('declined.no-room', { club: name });
  }

  // It counts a contract only when that is to its own good, so that no player can be bought from it and sold back dearer.
  const gets = offered.map((footballer) => {
    const contract = contractWorthOf(world, asker, footballer.player.id, careers);
    return marketValueOf(footballer, world.rules, careers) / (1 + margin) + Math.min(0, contract);
  });
  const more = Math.ceil(sum(trade.take.map((id) => askedFor(world, club, id, careers))) - sum(gets) - trade.cash);
  return more > 0 ? refusal('declined.price', { club: name, more }) : null;
}
