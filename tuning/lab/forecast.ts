import { Matrix, solve } from 'ml-matrix';
import { MODELS, type Model } from '../../shared/engine/setup.ts';
import type { Tuning } from '../../shared/engine/tuning.ts';
import { chancesIn, type Forecast } from '../../shared/view/win-probability.ts';
import { type Check, type Section, within } from './check.ts';
import type { Fixtures, Sample } from './fixtures.ts';
import type { Stage, Turns } from './knobs.ts';
import type { Lab } from './lab.ts';
import { friendlies, seasons } from './realism.ts';
import { merged, ratio } from './totals.ts';

const OUTCOMES = ['home win', 'draw', 'away win'];

/** Uneven league matches, and the even friendlies and cup ties that friends play. */
function mixture(lab: Lab, tuning: Tuning, model: Model, seed: string): Fixtures[] {
  return [
    ...seasons(tuning, model, seed, lab.size(80)),
    ...friendlies(tuning, model, `${seed}:friendly`, lab.size(15_000), { neutral: false }),
    ...friendlies(tuning, model, `${seed}:tie`, lab.size(15_000), { knockout: true }),
  ];
}

export async function measureForecast(lab: Lab, tuning: Tuning, model: Model, seed: string): Promise<Section> {
  const totals = merged(
    await lab.run(`Win probability, ${model}`, 'countForecasts', mixture(lab, tuning, model, seed)),
  );
  const checks = OUTCOMES.flatMap((outcome, index) =>
    Array.from({ length: 10 }, (_, tenth): Check => {
      const cell = `${index} ${tenth}`;
      return within(
        `${outcome} at ${tenth * 10} to ${tenth * 10 + 10}%`,
        ratio(totals, `${cell} came`, cell),
        ratio(totals, `${cell} forecast`, cell),
        0.02,
      );
    }),
  );
  return {
    title: `Win probability under ${model}`,
    method:
      'how often it happened, against the mean forecast, over every fifth minute of league matches, friendlies and cup ties',
    checks,
  };
}

const NUDGE = 0.001;
/** Holds back a coefficient that the samples say little about. */
const DAMPING = 20;

/** One step of Fisher scoring towards the most likely coefficients, taken on their logarithms. */
function improve(forecast: Forecast, samples: readonly Sample[]): Forecast {
  const names = Object.keys(forecast) as (keyof Forecast)[];
  const nudged = names.map((name) => ({ ...forecast, [name]: forecast[name] * (1 + NUDGE) }));
  const scores = new Matrix(
    samples.map(({ situation, result }) => {
      const likelihood = (of: Forecast): number => Math.log(chancesIn(situation, of)[result] + 1e-4);
      const now = likelihood(forecast);
      return nudged.map((next) => (likelihood(next) - now) / NUDGE);
    }),
  );
  const step = solve(
    scores.transpose().mmul(scores).add(Matrix.eye(names.length).mul(DAMPING)),
    Matrix.columnVector(scores.sum('column')),
  );
  return Object.fromEntries(
    names.map((name, index) => [name, forecast[name] * Math.exp(step.get(index, 0))]),
  ) as Forecast;
}

export const fitForecasts: Stage = async (lab, tuning, seed) => {
  const turns: Turns = {};
  for (const model of MODELS) {
    const inputs = mixture(lab, tuning, model, seed).map((fixtures) => ({ fixtures, stride: 23 }));
    const samples = (await lab.run(`Samples, ${model}`, 'sampleFixtures', inputs)).flat();
    const before = tuning.forecast[model];
    const after = improve(improve(before, samples), samples);
    for (const name of Object.keys(before) as (keyof Forecast)[])
      turns[`forecast.${model}.${name}`] = after[name] / before[name];
  }
  return turns;
};
