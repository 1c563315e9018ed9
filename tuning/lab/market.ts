import { mean } from '../../shared/squad/averages.ts';
import { readLeagueTuning } from '../read-careers.ts';
import type { Check, Section } from './check.ts';
import { CLUB_MANAGERS, type ClubManager } from './club-managers.ts';
import type { Lab } from './lab.ts';
import { deviationOf, slopeOf } from './statistics.ts';
import { MANAGED_SEASONS, type Tenure } from './tenure.ts';

const WORLDS = 24;

function meanOf({ seasons }: Tenure, figure: keyof Tenure['seasons'][number]): number {
  return mean(seasons.map((season) => Number(season[figure])));
}

/**
 * Every manager gets the same worlds. The points that he won are mostly luck, so he is judged by those that the strength
 * of his sides should win, at the rate that all the seasons show. A lead counts once it is two standard errors.
 */
export async function measureMarket(lab: Pick<Lab, 'run' | 'size'>, _: unknown, seed: string): Promise<Section> {
  const tuning = readLeagueTuning();
  const seeds = Array.from({ length: Math.max(2, lab.size(WORLDS)) }, (_, at) => `${seed}:${at}`);
  const managers = Object.keys(CLUB_MANAGERS) as ClubManager[];
  const all: Tenure[][] = [];
  for (const manager of managers) {
    all.push(
      await lab.run(
        `Market: ${manager}`,
        'manageClub',
        seeds.map((each) => ({ seed: each, manager, tuning })),
      ),
    );
  }
  const [honest] = all;
  const rate = slopeOf(all.flat().flatMap(({ seasons }) => seasons.map((each) => [each.strength, each.pointsAMatch])));
  const checks: Check[] = [
    { name: 'Points a match, for a rating point', value: rate },
    { name: 'Honest: points a match', value: mean(honest.map((each) => meanOf(each, 'pointsAMatch'))) },
    { name: 'Honest: share of the titles', value: mean(honest.map((each) => meanOf(each, 'isChampion'))), most: 0.5 },
  ];
  for (const [index, manager] of [...managers.entries()].slice(1)) {
    const leads = (figure: (tenure: Tenure) => number): number[] =>
      all[index].map((each, at) => figure(each) - figure(honest[at]));
    const expected = leads((each) => rate * meanOf(each, 'strength'));
    const noise = (2 * deviationOf(expected)) / Math.sqrt(seeds.length - 1);
    checks.push(
      {
        name: `${manager}: expected points over honest`,
        value: mean(expected),
        most: manager === 'absent' ? -noise : noise,
      },
      { name: '  points won, over honest', value: mean(leads((each) => meanOf(each, 'pointsAMatch'))) },
      { name: '  wealth at the end, over honest', value: mean(leads(({ wealth }) => wealth)) },
    );
  }
  return {
    title: 'The market',
    method: `${seeds.length} leagues of ten for each manager, over ${MANAGED_SEASONS} seasons`,
    checks,
  };
}
