import { diceFrom, roll } from '../../engine/dice.ts';
import { roundsInSeason } from '../calendar.ts';
import { bidRefusal } from '../market/bids.ts';
import { type Lot, lotsOf } from '../market/listings.ts';
import type { Bid } from '../market/market.ts';
import { withMarket } from '../market/moves.ts';
import { outlookOf, wageFor } from '../market/prices.ts';
import { heldBy } from '../market/room.ts';
import { cashOf, usualIncomeOf, wageBillOf, wageBudgetOf } from '../money.ts';
import { atAge, type CareerTuning, type LeagueTuning } from '../tuning.ts';
import { clubOf, type LeagueClub, type World } from '../world.ts';
import { DepthChart, groupOf } from './depth-chart.ts';
import { clubsDue } from './timetable.ts';
import { topWageOf } from './wage-structure.ts';

/** A lot as any club sees it, with the contract that the computer would offer. */
export interface Target {
  lot: Lot;
  /** In a depth chart. */
  group: number;
  ability: number;
  seasons: number;
  wage: number;
}

export function contractLengthFor({ age }: { age: number }, { computer, contracts }: CareerTuning): number {
  return Math.min(contracts.longest, atAge(computer.lengths, age));
}

/** Those who ask no more than they are worth. */
export function targetsIn(world: World, tuning: LeagueTuning): Target[] {
  const { careers } = tuning;
  return lotsOf(world, tuning)
    .filter(({ price, value }) => price <= value)
    .map((lot) => {
      const seasons = contractLengthFor(lot.player, careers);
      return {
        lot,
        group: groupOf(lot.player.positions[0]),
        ability: outlookOf(lot, careers),
        seasons,
        wage: wageFor(lot, seasons, careers),
      };
    });
}

/** Its cash, less what is held and what it keeps for wages. */
export function spareCashOf(world: World, club: LeagueClub, { computer }: CareerTuning): number {
  return cashOf(club) - heldBy(world, club.id).cash - computer.keepsRounds * wageBillOf(club);
}

/** The signings that would do most for a club, for their cost. It knows nothing of any other club's bids. */
export function bidsFor(
  world: World,
  club: LeagueClub,
  targets: readonly Target[],
  tuning: LeagueTuning,
  budget = wageBudgetOf(world, club, tuning),
): Bid[] {
  const { careers } = tuning;
  const { computer } = careers;
  const dice = diceFrom(`bids:${world.seed}:${world.season}:${world.round}:${club.id}`);
  const chart = DepthChart.of(club, careers);
  const rounds = roundsInSeason(world.rules);
  const means = usualIncomeOf(world, club, tuning) * rounds + cashOf(club);
  let cash = spareCashOf(world, club, careers);
  let wages = budget - wageBillOf(club);
  const misjudgement = club.human ? 0 : computer.misjudgement;
  const least = chart.level - computer.reach[club.players.length < computer.squad.usual ? 'short' : 'full'];
  const wanted: { target: Target; score: number }[] = [];
  for (const target of targets) {
    const { lot, group, ability, seasons, wage } = target;
    if (ability < least) continue;
    if (lot.price > cash || wage > wages || lot.club === club.id) continue;
    if (wage > topWageOf(club, budget, chart.isStar(ability), careers)) continue;
    const gain = chart.gainAt(group, ability + misjudgement * (2 * roll(dice) - 1));
    const score = gain - (computer.thrift * (lot.price / seasons + wage * rounds)) / means;
    if (score > computer.leastGain) wanted.push({ target, score });
  }
  const bids: Bid[] = [];
  const groups = new Set<number>();
  for (const {
    target: { lot, group, seasons, wage },
  } of wanted.sort((a, b) => b.score - a.score)) {
    if (bids.length >= Math.min(computer.bids, computer.squad.most - club.players.length)) break;
    if (groups.has(group) || lot.price > cash || wage > wages) continue;
    const most = lot.club !== null && clubOf(world, lot.club).human ? lot.value : lot.value * (1 + computer.premium);
    // A larger club goes further, and so tends to win.
    const keenness = Math.min(1, (club.support * (1 + roll(dice))) / (2 * computer.keenest));
    const fee = Math.floor(lot.price + (Math.min(most, cash) - lot.price) * keenness);
    const bid = { club: club.id, player: lot.id, fee, seasons, wage };
    if (bidRefusal(world, bid, lot, tuning)) continue;
    bids.push(bid);
    groups.add(group);
    cash -= fee;
    wages -= wage;
  }
  return bids;
}

/** Just before the bids are opened. */
export function placeComputerBids(world: World, tuning: LeagueTuning): World {
  const due = clubsDue(world, tuning.careers.computer.openingRounds, tuning.careers);
  if (due.length === 0) return world;
  const targets = targetsIn(world, tuning);
  return withMarket(world, {
    bids: [...world.market.bids, ...due.flatMap((club) => bidsFor(world, club, targets, tuning))],
  });
}
