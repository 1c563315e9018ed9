import { careerRules, lineOfSeason, playCareer, type SeasonLine } from '../../shared/league/career.ts';
import type { WorldRules } from '../../shared/league/rules.ts';
import type { LeagueTuning } from '../../shared/league/tuning.ts';
import { mean, sum } from '../../shared/squad/averages.ts';
import { ELEVEN } from '../../shared/tactics/formations.ts';
import { correlationOf, deviationOf } from './statistics.ts';

export const CAREER_SEASONS = 30;
/** The first seasons still show how the world was made, so they are left out. */
const SETTLING = 5;
/** Rating points over a squad's mean, and under its eleven's. */
const STAR = 3;
const WEAK_SPOT = 1.5;

type Listed = SeasonLine['players'][number];

export interface CareerFigures {
  /** Over the settled seasons. */
  figures: Record<string, number>;
  /** For each season. */
  trends: Record<string, number[]>;
  /** By age: outfield players' changes in rating by the next season, and whether each retired; and the fees paid. */
  changes: number[][];
  retired: number[][];
  spent: number[];
}

function byMinutes(players: readonly Listed[], figure: (player: Listed) => number): number {
  return sum(players.map((player) => figure(player) * player.minutes)) / sum(players.map(({ minutes }) => minutes));
}

function squadsOf({ clubs, players }: SeasonLine): Listed[][] {
  return clubs.map(({ id }) => players.filter(({ club }) => club === id));
}

function ratingIn(line: SeasonLine, rows: SeasonLine['tables'][number]): number {
  const players = line.players.filter((player) => rows.some(({ club }) => club === player.club));
  return byMinutes(players, ({ rating }) => rating);
}

function topElevenShare(squad: readonly Listed[]): number {
  const minutes = squad.map((player) => player.minutes).sort((a, b) => b - a);
  return sum(minutes.slice(0, ELEVEN)) / sum(minutes);
}

function starsIn(squad: readonly Listed[]): number {
  const level = mean(squad.map(({ rating }) => rating));
  return squad.filter(({ rating }) => rating >= level + STAR).length;
}

/** Among its eleven most used players. */
function weakSpotsIn(squad: readonly Listed[]): number {
  const ratings = squad
    .toSorted((a, b) => b.minutes - a.minutes)
    .slice(0, ELEVEN)
    .map(({ rating }) => rating);
  return ratings.filter((rating) => rating <= mean(ratings) - WEAK_SPOT).length;
}

/** Of those whose first match in the league came in a settled season. */
function debutAgesIn(all: readonly SeasonLine[]): number[] {
  const seen = new Set<string>();
  return all.flatMap(({ players }, at) => {
    const debutants = players.filter(({ id, minutes }) => minutes > 0 && !seen.has(id));
    for (const { id } of debutants) seen.add(id);
    return at < SETTLING ? [] : debutants.map(({ age }) => age);
  });
}

/** What follows from one season to the next. */
function successionsOf(lines: readonly SeasonLine[]): Record<string, number> {
  const pairs = lines.slice(1).map((next, at) => ({ before: lines[at], next }));
  const placeOf = (line: SeasonLine, club: string): number => line.tables[0].findIndex((row) => row.club === club);
  const stayers = pairs.flatMap(({ before, next }) =>
    before.tables[0].flatMap(({ club, points }) =>
      placeOf(next, club) < 0 ? [] : [[points, next.tables[0][placeOf(next, club)].points]],
    ),
  );
  const promoted = pairs.flatMap(({ before, next }) =>
    next.tables[0].flatMap(({ club, points }, place) => {
      const newcomers = next.tables[0].filter((row) => placeOf(before, row.club) < 0).length;
      return placeOf(before, club) < 0 ? { points, down: place >= next.tables[0].length - newcomers } : [];
    }),
  );
  const turnover = pairs.map(({ before, next }) => {
    const clubOf = new Map(before.players.map(({ id, club }) => [id, club]));
    const isNew = ({ id, club }: Listed): number => Number(clubOf.get(id) !== club);
    return { players: mean(next.players.map(isNew)), minutes: byMinutes(next.players, isNew) };
  });
  return {
    pointsCorrelation: correlationOf(stayers),
    championRepeats: mean(pairs.map(({ before, next }) => Number(placeOf(next, before.tables[0][0].club) === 0))),
    promotedPoints: mean(promoted.map(({ points }) => points)),
    promotedDown: mean(promoted.map(({ down }) => Number(down))),
    newPlayers: mean(turnover.map(({ players }) => players)),
    newMinutes: mean(turnover.map(({ minutes }) => minutes)),
  };
}

/** Measures a world from the lines that `dugout sim --career` prints. */
export function measureCareer(input: {
  seed: string;
  rules?: WorldRules;
  seasons?: number;
  tuning: LeagueTuning;
}): CareerFigures {
  const { seed, rules = careerRules(2), seasons = CAREER_SEASONS, tuning } = input;
  const all: SeasonLine[] = [];
  const retirees = new Set<string>();
  const retirementAges: number[] = [];
  let debts = 0;
  for (const season of playCareer(seed, rules, seasons, tuning)) {
    all.push(lineOfSeason(season));
    for (const { player } of season.summary.retirements) retirees.add(player);
    if (season.summary.season > SETTLING) retirementAges.push(...season.summary.retirements.map(({ age }) => age));
    debts += season.last.clubs.filter(({ debt }) => debt > 0).length;
  }
  const lines = all.slice(SETTLING);
  const players = lines.flatMap((line) => line.players);
  const squads = lines.flatMap(squadsOf);
  const ages = Array.from({ length: 50 });
  const [changes, retired] = [ages.map((): number[] => []), ages.map((): number[] => [])];
  const spent = ages.map(() => 0);
  for (const [at, line] of lines.slice(0, -1).entries()) {
    const next = new Map(lines[at + 1].players.map(({ id, rating }) => [id, rating]));
    const fees = new Map(line.transfers.map(({ player, from, fee }) => [player, from === null ? 0 : fee]));
    for (const { id, age, rating, line: playing } of line.players) {
      spent[age] += fees.get(id) ?? 0;
      if (playing === 'GK') continue;
      if (next.has(id)) changes[age].push((next.get(id) as number) - rating);
      retired[age].push(Number(retirees.has(id) && !next.has(id)));
    }
  }
  const perClub = (line: SeasonLine, sold: boolean): number =>
    line.transfers.filter(({ from }) => (from !== null) === sold).length / line.clubs.length;
  const trends = {
    rating: all.map((line) => ratingIn(line, line.tables.flat())),
    topRating: all.map((line) => ratingIn(line, line.tables[0])),
    championRating: all.map((line) => ratingIn(line, line.tables[0].slice(0, 1))),
    age: all.map((line) => byMinutes(line.players, ({ age }) => age)),
    championPoints: all.map(({ tables: [top] }) => top[0].points),
    lastPoints: all.map(({ tables: [top] }) => top[top.length - 1].points),
    sales: all.map((line) => perClub(line, true)),
    freeSignings: all.map((line) => perClub(line, false)),
    squadSize: all.map((line) => line.players.length / line.clubs.length),
    meanCash: all.map(({ clubs }) => mean(clubs.map(({ cash }) => cash))),
    leastCash: all.map(({ clubs }) => Math.min(...clubs.map(({ cash }) => cash))),
  };
  const figures = {
    ageByMinutes: byMinutes(players, ({ age }) => age),
    minutesUnder24: byMinutes(players, ({ age }) => Number(age < 24)),
    minutesOver29: byMinutes(players, ({ age }) => Number(age > 29)),
    peakAge: changes.findIndex((each) => each.length > 0 && mean(each) <= 0),
    topElevenMinutes: mean(squads.map(topElevenShare)),
    ratingDrift: mean(trends.rating.slice(-SETTLING)) - mean(trends.rating.slice(0, SETTLING)),
    ...successionsOf(lines),
    pointsSpread: mean(lines.map(({ tables: [top] }) => deviationOf(top.map(({ points }) => points)))),
    champions: new Set(lines.map(({ tables }) => tables[0][0].club)).size,
    stars: mean(squads.map(starsIn)),
    starless: mean(squads.map((squad) => Number(starsIn(squad) === 0))),
    weakSpots: mean(squads.map(weakSpotsIn)),
    minutesUnder21: byMinutes(players, ({ age }) => Number(age < 21)),
    minutesOver32: byMinutes(players, ({ age }) => Number(age > 32)),
    debutAge: mean(debutAgesIn(all)),
    retirementAge: mean(retirementAges),
    smallestSquad: Math.min(...squads.map(({ length }) => length)),
    largestSquad: Math.max(...squads.map(({ length }) => length)),
    fewestTransfers: Math.min(...lines.map((line) => line.transfers.length / line.clubs.length)),
    inDebt: debts / sum(all.map(({ clubs }) => clubs.length)),
  };
  return { figures, trends, changes, retired, spent };
}
