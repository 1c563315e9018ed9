import type { WorldRules } from '../../shared/league/rules.ts';
import { mean, sum } from '../../shared/squad/averages.ts';
import { readLeagueTuning } from '../read-careers.ts';
import real from '../real-careers.json' with { type: 'json' };
import { CAREER_SEASONS, type CareerFigures } from './career-figures.ts';
import { type Chart, type Section, within } from './check.ts';
import type { Lab } from './lab.ts';
import { deviationOf } from './statistics.ts';

const WORLDS = 4;
const SMALL_WORLDS = 12;
const SMALL: WorldRules = { size: 6, divisions: 1, legs: 2, cup: false, wageCap: 'usual' };
/** The ends of what an organiser can choose, and some shapes between. */
const SHAPES: WorldRules[] = [
  { size: 4, divisions: 1, legs: 1, cup: false, wageCap: 'loose' },
  { size: 4, divisions: 3, legs: 1, cup: true, wageCap: 'usual' },
  { size: 4, divisions: 3, legs: 2, cup: false, wageCap: 'tight' },
  { size: 5, divisions: 2, legs: 2, cup: true, wageCap: 'loose' },
  { size: 7, divisions: 3, legs: 1, cup: true, wageCap: 'usual' },
  { size: 12, divisions: 2, legs: 1, cup: false, wageCap: 'tight' },
  { size: 20, divisions: 3, legs: 1, cup: true, wageCap: 'loose' },
];
/** Points on EA's scale to one rating point. */
const EA_POINTS = 4;

/** Each chart, with the trends that it draws. */
const TRENDS: Record<string, Record<string, string>> = {
  'Rating, by minutes played': { rating: 'All clubs', topRating: 'Top division', championRating: 'Champion' },
  'Age, by minutes played': { age: 'All clubs' },
  'Points in the top division': { championPoints: 'First', lastPoints: 'Last' },
  'Signings for each club': { sales: 'From a club', freeSignings: 'Free agents' },
  'Players in a squad': { squadSize: 'Mean' },
  Cash: { meanCash: 'Mean', leastCash: 'Least' },
};

function figureOf(worlds: readonly CareerFigures[], name: string): number {
  return mean(worlds.map(({ figures }) => figures[name]));
}

function trendCharts(worlds: readonly CareerFigures[]): Chart[] {
  return Object.entries(TRENDS).map(([title, trends]) => ({
    title: `${title}, by season`,
    lines: Object.entries(trends).map(([trend, name]) => ({
      name,
      points: worlds[0].trends[trend].map((_, at) => [at + 1, mean(worlds.map((world) => world.trends[trend][at]))]),
    })),
  }));
}

function ageChart(title: string, guide: Record<string, number>, measured: (age: number) => number): Chart {
  const ages = Object.keys(guide)
    .map(Number)
    .filter((age) => Number.isFinite(measured(age)));
  return {
    title: `${title}, by age`,
    lines: [
      { name: 'Dugout', points: ages.map((age) => [age, measured(age)]) },
      { name: 'Real', points: ages.map((age) => [age, guide[age]]) },
    ],
  };
}

function guidesOf(worlds: readonly CareerFigures[]): Section {
  const changesAt = (age: number): number[] => worlds.flatMap(({ changes }) => changes[age]);
  const spentFrom = (age: number): number => sum(worlds.flatMap(({ spent }) => spent.slice(age)));
  const shown = (name: string, figure: string): Section['checks'][number] => ({
    name,
    value: figureOf(worlds, figure),
  });
  const { ratingChange, retirement, spending } = real.guides;
  return {
    title: 'Careers: guides',
    method: `the same worlds; a rating point is taken as ${EA_POINTS} on EA's scale`,
    checks: [
      {
        name: 'Spread of a season’s change at 26, EA points',
        value: EA_POINTS * deviationOf(changesAt(26)),
        target: ratingChange.sd,
      },
      {
        name: 'Share of fees for players of 30 or older',
        value: spentFrom(30) / spentFrom(0),
        target: spending.byAge['30-32'] + spending.byAge['33+'],
      },
      shown('Share of a squad that is new', 'newPlayers'),
      shown('Share of minutes played by new players', 'newMinutes'),
      shown('Points of a promoted club', 'promotedPoints'),
      shown('Promoted clubs that go straight down', 'promotedDown'),
      shown('Spread of points in the top division', 'pointsSpread'),
      shown('Different champions', 'champions'),
      shown('Players 3 points above their squad’s mean', 'stars'),
      shown('Share of squads with no such player', 'starless'),
      shown('Regulars 1.5 points below their eleven’s mean', 'weakSpots'),
      shown('Share of minutes at 20 or younger', 'minutesUnder21'),
      shown('Share of minutes at 33 or older', 'minutesOver32'),
      shown('Age at a first match', 'debutAge'),
      shown('Age on leaving the game', 'retirementAge'),
    ],
    charts: [
      ageChart('Change by the next season, EA points', ratingChange.mean, (age) => EA_POINTS * mean(changesAt(age))),
      ageChart('Share who retire', retirement.outfield, (age) => mean(worlds.flatMap(({ retired }) => retired[age]))),
    ],
  };
}

export async function measureCareers(lab: Lab, _: unknown, seed: string): Promise<Section[]> {
  const tuning = readLeagueTuning();
  const seeds = (count: number): string[] => Array.from({ length: lab.size(count) }, (_, at) => `${seed}:${at}`);
  const worlds = await lab.run(
    'Careers',
    'measureCareer',
    seeds(WORLDS).map((each) => ({ seed: each, tuning })),
  );
  const small = await lab.run(
    'Small leagues',
    'measureCareer',
    seeds(SMALL_WORLDS).map((each) => ({ seed: each, rules: SMALL, tuning })),
  );
  const shapes = await lab.run(
    'Other shapes',
    'measureCareer',
    SHAPES.slice(0, lab.size(SHAPES.length)).map((rules) => ({ seed, rules, tuning })),
  );
  const { fewest, most } = tuning.economy.squad;
  const all = (name: string): number[] => [...worlds, ...small, ...shapes].map(({ figures }) => figures[name]);
  return [
    {
      title: 'Careers',
      method: `${worlds.length} worlds of two divisions, over ${CAREER_SEASONS} seasons`,
      checks: real.targets.map(({ id, value, tolerance }) => within(id, figureOf(worlds, id), value, tolerance)),
      charts: trendCharts(worlds),
    },
    guidesOf(worlds),
    {
      title: 'Careers: a league that lasts',
      method: `the same worlds, ${small.length} of six clubs, and ${shapes.length} of other shapes`,
      checks: [
        { name: 'Smallest squad', value: Math.min(...all('smallestSquad')), least: fewest },
        { name: 'Largest squad', value: Math.max(...all('largestSquad')), most },
        { name: 'Signings for each club in the quietest season', value: Math.min(...all('fewestTransfers')), least: 1 },
        { name: 'Share of clubs that end a season in debt', value: Math.max(...all('inDebt')), most: 0.01 },
        { name: 'Titles kept, among six clubs', value: figureOf(small, 'championRepeats'), most: 0.52 },
        within('Drift in rating, among six clubs', figureOf(small, 'ratingDrift'), 0, 1),
      ],
    },
  ];
}
