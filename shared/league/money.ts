import { withShortlistsFilled } from '../club/academy.ts';
import { catchUp, type Estate, outputOf } from '../club/estate.ts';
import { stocksOf } from '../club/resources.ts';
import { verdictOf } from '../cup/fixture.ts';
import type { TableRow } from '../cup/table.ts';
import { hundredths, sum } from '../squad/averages.ts';
import { fixturesIn, roundsInSeason } from './calendar.ts';
import { economyOf } from './economy.ts';
import { wageCapOf } from './market/prices.ts';
import type { News } from './news.ts';
import { DAYS_A_ROUND } from './rules.ts';
import type { CareerTuning, LeagueTuning } from './tuning.ts';
import { copyClub, divisionOf, type LeagueClub, type Step, type World } from './world.ts';

export const USUAL_POINTS = 1.4;

export function cashOf({ estate }: LeagueClub): number {
  return estate.stocks.cash;
}

/** Cash is never below 0: what cannot be paid is owed, and what is owed is paid first. */
export function withCash(club: LeagueClub, change: number, estate: Estate = club.estate): LeagueClub {
  const balance = estate.stocks.cash - club.debt + change;
  const paid = copyClub(club);
  paid.estate = {
    ...estate,
    stocks: stocksOf((type) => (type === 'cash' ? Math.max(0, balance) : estate.stocks[type])),
  };
  paid.debt = Math.max(0, -balance);
  return paid;
}

const wageBills = new WeakMap<LeagueClub['contracts'], number>();

/** A round's wages. It is added up once for each set of contracts, since every round and every deal asks. */
export function wageBillOf({ contracts }: LeagueClub): number {
  let bill = wageBills.get(contracts);
  if (bill === undefined) {
    bill = sum(Object.values(contracts).map(({ wage }) => wage));
    wageBills.set(contracts, bill);
  }
  return bill;
}

/** What a club's gates bring in for each round of the season. A larger following or ground and a winning side draw more. */
function gatesARound(club: LeagueClub, division: number, { money }: CareerTuning, mood: number): number {
  const ground = 1 + money.gatePerStadiumLevel * ((club.estate.levels.stadium ?? 1) - 1);
  return (money.gate[division] / 2) * club.support * ground * (1 + money.gatePerPoint * (mood - USUAL_POINTS));
}

/** For a home match. Wages are paid in rounds with no league match too, so a season with more of those has larger gates. */
function gateOf(world: World, club: LeagueClub, tuning: CareerTuning): number {
  const { rules } = world;
  const homeMatches = (rules.legs * (rules.size - 1)) / 2;
  return Math.round(
    (gatesARound(club, divisionOf(world, club.id), tuning, club.mood) * roundsInSeason(rules)) / homeMatches,
  );
}

/** For a place in a final table, both from 0. */
function prizeFor({ rules }: Pick<World, 'rules'>, division: number, place: number, { money }: CareerTuning): number {
  const [first, last] = [money.firstPrize[division], money.lastPrize[division]];
  return Math.round(roundsInSeason(rules) * (first + ((last - first) * place) / (rules.size - 1)));
}

/** What a club can expect in a round, over a season in the middle of its division. */
export function usualIncomeOf(world: World, club: LeagueClub, { economy, careers }: LeagueTuning): number {
  const { rules } = world;
  const division = divisionOf(world, club.id);
  const rounds = roundsInSeason(rules);
  const gates = gatesARound(club, division, careers, USUAL_POINTS);
  const prize = prizeFor(world, division, (rules.size - 1) / 2, careers);
  let production = 0;
  for (const facility of economy.facilities) {
    if (facility.resource === 'cash')
      production += (DAYS_A_ROUND * outputOf(club.estate, facility)) / facility.everyDays;
  }
  return Math.round(production + careers.money.broadcast[division] + gates + prize / rounds);
}

/** The wage bill that the computer and the assistant keep under: the cap, or less if the club could not pay that. */
export function wageBudgetOf(world: World, club: LeagueClub, tuning: LeagueTuning): number {
  const { wageShare, savingsShare } = tuning.careers.computer;
  const savings = (cashOf(club) - club.debt) / roundsInSeason(world.rules);
  const affordable = wageShare * usualIncomeOf(world, club, tuning) + savingsShare * savings;
  return Math.min(wageCapOf(world.rules, tuning.careers), affordable);
}

/** Seven days of production, the gates, the broadcast money and the cup's prizes, less the wages. */
export function payRound(world: World, tuning: LeagueTuning): Step {
  const { careers } = tuning;
  const economy = economyOf(world.rules, tuning);
  const fixtures = fixturesIn(world, world.round);
  const hosts = new Set(fixtures.map(({ home }) => home));
  const cupWinners = fixtures.map((fixture) => verdictOf(fixture)?.winner);
  const cupPrize = careers.money.cupWin * roundsInSeason(world.rules);
  const news: News[] = [];
  const clubs = world.clubs.map((club) => {
    const division = divisionOf(world, club.id);
    const gate = hosts.has(club.id) ? gateOf(world, club, careers) : 0;
    const income = Math.round(gate + careers.money.broadcast[division] + (cupWinners.includes(club.id) ? cupPrize : 0));
    const estate = catchUp(club.estate, club.estate.day + DAYS_A_ROUND, economy);
    const paid = withShortlistsFilled(withCash(club, income - wageBillOf(club), estate), economy);
    if (paid.human && paid.debt > 0 && club.debt === 0) {
      news.push({ code: 'in-debt', values: { club: club.id, debt: paid.debt } });
    }
    return paid;
  });
  return { world: { ...world, clubs }, news };
}

/** The owners take their share of a hoard, the prizes are paid, and each following moves towards the club's place. */
export function paySeason(world: World, tables: readonly TableRow[][], { careers }: LeagueTuning): World {
  const reserve = careers.money.reserve * roundsInSeason(world.rules);
  const clubs = world.clubs.map((club) => {
    const division = divisionOf(world, club.id);
    const place = tables[division].findIndex(({ entrant }) => entrant === club.id);
    const dividend = Math.round(careers.money.ownersShare * Math.max(0, cashOf(club) - reserve));
    const { perPlace, pace } = careers.money.support;
    const deserved = perPlace ** ((world.rules.size - 1) / 2 - place);
    const support = hundredths(
      club.support + pace * ((division === 0 ? deserved : Math.min(1, deserved)) - club.support),
    );
    return withCash({ ...club, support }, prizeFor(world, division, place, careers) - dividend);
  });
  return { ...world, clubs };
}
