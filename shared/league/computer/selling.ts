import { diceFrom, roll } from '../../engine/dice.ts';
import type { Player } from '../../squad/player.ts';
import { listingRefusal } from '../market/listings.ts';
import { footballerAt, withMarket } from '../market/moves.ts';
import { marketValueOf, wageFor } from '../market/prices.ts';
import { wageBudgetOf } from '../money.ts';
import type { Footballer } from '../players/profile.ts';
import { estimateOf } from '../players/scouting.ts';
import { atAge, type LeagueTuning } from '../tuning.ts';
import { clubOf, type LeagueClub, type World } from '../world.ts';
import { contractLengthFor } from './buying.ts';
import { DepthChart } from './depth-chart.ts';
import { topWageOf } from './wage-structure.ts';

const OLDEST_YOUNGSTER = 21;
/** In rating points below its first eleven: the least potential that a club waits for. */
const WORTH_WAITING_FOR = 1;

export function isPromising(
  footballer: Footballer,
  club: LeagueClub,
  chart: DepthChart,
  tuning: LeagueTuning,
): boolean {
  if (footballer.player.age > OLDEST_YOUNGSTER) return false;
  return estimateOf(footballer, club, tuning).likely >= chart.level - WORTH_WAITING_FOR;
}

/** Those whom it does not need or could not pay on their next contracts, and those who have outgrown it or want a change. */
export function surplusOf(
  world: World,
  club: LeagueClub,
  tuning: LeagueTuning,
  budget = wageBudgetOf(world, club, tuning),
): Player[] {
  const { careers } = tuning;
  const { squad, keyPlayers, restless, starsRestless } = careers.computer;
  const chart = DepthChart.of(club, careers);
  const ranked = chart.byImportance();
  let left = budget;
  const isRestless = ({ id, age }: Player, isStar: boolean): boolean =>
    roll(diceFrom(`restless:${club.seed}:${world.season}:${id}`)) <
    (atAge(restless, age) * (isStar ? starsRestless : 1)) / club.support;
  let kept = 0;
  return ranked
    .filter(({ player, ability, loss }, rank) => {
      const footballer = { player, profile: club.profiles[player.id] };
      const { wage, until } = club.contracts[player.id];
      const next = until > world.season ? wage : wageFor(footballer, contractLengthFor(player, careers), careers);
      const isNeeded = rank < keyPlayers || loss > careers.computer.leastGain;
      const isWanted = (isNeeded && kept < squad.usual) || isPromising(footballer, club, chart, tuning);
      // It must still pay for a whole squad, so each place that is left keeps back a modest wage.
      const forTheRest = Math.max(0, squad.usual - kept - 1) * 2 * careers.contracts.wage.least;
      const isStar = chart.isStar(ability);
      const wantsToGo =
        !club.human &&
        (next > topWageOf(club, budget, isStar, careers) || (until <= world.season + 1 && isRestless(player, isStar)));
      if (!isWanted || wantsToGo || next > left - forTheRest) return true;
      left -= next;
      kept++;
      return false;
    })
    .map(({ player }) => player);
}

/** Makes a club's list afresh. It asks what a player is worth, so that nobody can buy from it to sell at a profit. */
export function listSurplus(before: World, clubId: string, tuning: LeagueTuning): World {
  const club = clubOf(before, clubId);
  let world = withMarket(before, { listings: before.market.listings.filter((listing) => listing.club !== clubId) });
  for (const { id } of surplusOf(world, club, tuning)) {
    const listing = {
      club: clubId,
      player: id,
      price: marketValueOf(footballerAt(club, id), world.rules, tuning.careers),
    };
    if (!listingRefusal(world, listing, tuning))
      world = withMarket(world, { listings: [...world.market.listings, listing] });
  }
  return world;
}
