import { type Refusal, refusal } from '../../languages/refusal.ts';
import { sum } from '../../squad/averages.ts';
import { roundsInSeason } from '../calendar.ts';
import type { Trade } from '../market/market.ts';
import { footballerAt } from '../market/moves.ts';
import { marketValueOf, outlookOf, wageFor } from '../market/prices.ts';
import { demandOfTrade, heldBy } from '../market/room.ts';
import { wageBillOf, wageBudgetOf } from '../money.ts';
import type { LeagueTuning } from '../tuning.ts';
import { clubOf, type World } from '../world.ts';
import { DepthChart } from './depth-chart.ts';

/** Why a computer's club turns an offer down, or null if it agrees. It never gives more value than it gets. */
export function tradeRefusal(
  world: World,
  trade: Pick<Trade, 'from' | 'to' | 'give' | 'take' | 'cash'>,
  tuning: LeagueTuning,
): Refusal | null {
  const { careers } = tuning;
  const { margin, keyPremium, keyPlayers, leastGain, squad } = careers.computer;
  const [asker, club] = [clubOf(world, trade.from), clubOf(world, trade.to)];
  const { name } = club.identity;
  const chart = new DepthChart(club, careers);
  const offered = trade.give.map((id) => footballerAt(asker, id));
  const unwanted = offered.find((each) => chart.gainFrom(each.player, outlookOf(each, careers)) < leastGain);
  if (unwanted) return refusal('declined.unwanted', { club: name, name: unwanted.player.name });

  const { wages, places } = demandOfTrade(world, trade, club.id);
  const held = heldBy(world, club.id);
  const overBudget = wages > 0 && wageBillOf(club) + held.wages + wages > wageBudgetOf(world, club, tuning);
  if (overBudget || (places > 0 && club.players.length + held.places + places > squad.most)) {
    return refusal('declined.no-room', { club: name });
  }

  const gets = offered.map((footballer) => {
    const { wage, until } = asker.contracts[footballer.player.id];
    const overpaid = Math.max(0, wage - wageFor(footballer, careers.contracts.longest, careers));
    return (
      marketValueOf(footballer, world.rules, careers) -
      overpaid * (until - world.season + 1) * roundsInSeason(world.rules)
    );
  });
  const key = chart
    .byImportance()
    .slice(0, keyPlayers)
    .map(({ player }) => player);
  const gives = trade.take.map((id) => {
    const footballer = footballerAt(club, id);
    const isListed = world.market.listings.some(({ player }) => player === id);
    const premium = margin + (key.includes(footballer.player) && !isListed ? keyPremium : 0);
    return marketValueOf(footballer, world.rules, careers) * (1 + premium);
  });
  const more = Math.ceil(sum(gives) - sum(gets) / (1 + margin) - trade.cash);
  return more > 0 ? refusal('declined.price', { club: name, more }) : null;
}
