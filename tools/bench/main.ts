import { Command, Option } from 'commander';
import { scratchFolder } from '../../server/testing/servers.ts';
import { positive } from '../harness/options.ts';
import { percentile } from '../harness/percentile.ts';
import type { SeededStore } from '../harness/seed-store.ts';
import { COMPARISONS, type Comparison, SCENARIOS } from './comparisons.ts';
import { type Figures, UNITS } from './measurements.ts';
import { buildPrograms } from './programs.ts';
import type { ServerUnderTest } from './servers-under-test.ts';
import { seedInOwnProcess } from './trial.ts';

const options = new Command('npm run bench:server --')
  .description('Measures the server against stock Colyseus rooms, in turn. Each repeat takes about 7 minutes.')
  .addOption(new Option('--only <keys...>', 'which ratios to measure').choices(Object.keys(COMPARISONS)))
  .addOption(new Option('--loads <loads...>', 'which loads to run').choices(Object.keys(SCENARIOS)))
  .option('--repeats <n>', 'runs of each server under each load', positive, 3)
  .option('--seconds <n>', 'how long each run is measured for', positive, 15)
  .option('--scale <n>', 'times the number of matches', positive, 1)
  .option('--json', 'end with a line of the ratios, baseline over ours')
  .parse()
  .opts<{ only?: string[]; loads?: string[]; repeats: number; seconds: number; scale: number; json?: true }>();

const wanted = (options.only ?? Object.keys(COMPARISONS))
  .map((key) => {
    const scenarios = COMPARISONS[key].scenarios.filter((name) => options.loads?.includes(name) ?? true);
    return { ...COMPARISONS[key], key, scenarios };
  })
  .filter(({ scenarios }) => scenarios.length > 0);
if (wanted.length === 0) {
  console.error('None of those ratios is measured under those loads.');
  process.exit(1);
}

const programs = await buildPrograms();
const scratch = scratchFolder();
const runs: { scenario: string; tested: ServerUnderTest; figures: Figures }[] = [];

/** Dugout runs between its baselines, so that a machine whose speed drifts favours neither side. */
function serversFor(scenario: string): ServerUnderTest[] {
  const comparisons = wanted.filter(({ scenarios }) => scenarios.includes(scenario));
  const [first, ...others] = new Set(comparisons.map(({ baseline }) => baseline));
  return [first, SCENARIOS[scenario].dugout, ...others];
}

async function run(scenario: string, tested: ServerUnderTest, store: SeededStore): Promise<void> {
  const figures = await SCENARIOS[scenario].measure(tested, { programs, store, seconds: options.seconds });
  runs.push({ scenario, tested, figures });
  const told = Object.entries(figures).map(([figure, value]) => `${figure} ${value.toFixed(1)}`);
  console.error(`${scenario}, ${tested.name}: ${told.join(', ')}`);
}

async function prepare(scenario: string): Promise<SeededStore> {
  const { load, untimed } = SCENARIOS[scenario];
  const matches = Math.ceil(load.matches * options.scale);
  const store = await seedInOwnProcess(`${scratch.path}/${scenario}`, { ...load, matches });
  if (untimed) await Promise.all(serversFor(scenario).map((tested) => run(scenario, tested, store)));
  return store;
}

/** Prints the ratio in each of the comparison's scenarios, and gives the worst. */
function report({ key, scenarios, baseline, figure, target }: Comparison & { key: string }): number {
  const ratios = scenarios.map((scenario) => {
    const [theirs, ours] = [baseline, SCENARIOS[scenario].dugout].map((tested) => {
      const own = runs.filter((each) => each.scenario === scenario && each.tested === tested);
      const values = own.flatMap(({ figures }) => figures[figure] ?? []);
      return percentile(values, 50);
    });
    const ratio = Math.floor((theirs / ours) * 100) / 100;
    const verdict = `${ratio}× (target ${target}×${ratio < target ? ', MISSED' : ''})`;
    const both = `${baseline.name} ${theirs.toFixed(1)}, Dugout ${ours.toFixed(1)} ${UNITS[figure]}`;
    console.log(`${key.padEnd(16)} ${scenario.padEnd(15)} ${verdict.padEnd(28)} ${both}`);
    return ratio;
  });
  return Math.min(...ratios);
}

try {
  const scenarios = [...new Set(wanted.flatMap((comparison) => comparison.scenarios))];
  const stores = await Promise.all(scenarios.map(prepare));
  for (const [index, scenario] of scenarios.entries()) {
    if (SCENARIOS[scenario].untimed) continue;
    const servers = serversFor(scenario);
    for (let repeat = 0; repeat < options.repeats; repeat++) {
      for (const tested of servers) await run(scenario, tested, stores[index]);
      servers.reverse();
    }
  }
} finally {
  scratch.remove();
  programs.remove();
}

const ratios = Object.fromEntries(wanted.map((comparison) => [comparison.key, report(comparison)]));
if (options.json) console.log(JSON.stringify(ratios));
process.exit(0);
