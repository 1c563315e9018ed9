import type { Load } from '../harness/seed-store.ts';
import { bytesToWatch, costUnwatched, cpuWithManagers, type Figures } from './measurements.ts';
import { DUGOUT, DUGOUT_WITH_BARE_PAGES, DURABLE, type ServerUnderTest, STOCK } from './servers-under-test.ts';
import type { Trial } from './trial.ts';

export interface Scenario {
  load: Load;
  dugout: ServerUnderTest;
  measure(tested: ServerUnderTest, trial: Trial): Promise<Figures>;
  /** Its figure does not depend on how busy the machine is, so it is taken once, while stores are being filled. */
  untimed?: true;
}

function watched(matches: number): Scenario {
  const load: Load = { matches, paceMs: 2000, managed: true, minutes: [0, 90] };
  return { load, dugout: DUGOUT_WITH_BARE_PAGES, measure: cpuWithManagers };
}

export const SCENARIOS: Record<string, Scenario> = {
  'watched-300': watched(300),
  'watched-1000': watched(1000),
  'watched-2000': watched(2000),
  'real-time': {
    load: { matches: 1000, paceMs: 60_000, managed: true, minutes: [0, 90] },
    dugout: DUGOUT,
    measure: cpuWithManagers,
  },
  unwatched: {
    load: { matches: 5000, paceMs: 2000, managed: false, minutes: [0, 90] },
    dugout: DUGOUT,
    measure: costUnwatched,
  },
  'late-spectator': {
    load: { matches: 40, paceMs: 2000, managed: false, minutes: [79, 79] },
    dugout: DUGOUT,
    measure: bytesToWatch,
    untimed: true,
  },
};

/** A baseline's figure over Dugout's, in the worst of the scenarios. */
export interface Comparison {
  scenarios: string[];
  baseline: ServerUnderTest;
  figure: keyof Figures;
  target: number;
}

const WATCHED = ['watched-300', 'watched-1000', 'watched-2000'];

/** By the key under which the ratio is reported. */
export const COMPARISONS: Record<string, Comparison> = {
  cpuDurable: { scenarios: WATCHED, baseline: DURABLE, figure: 'cpu', target: 2 },
  cpuWatched: { scenarios: WATCHED, baseline: STOCK, figure: 'cpu', target: 1.5 },
  cpuRealTime: { scenarios: ['real-time'], baseline: STOCK, figure: 'cpu', target: 4 },
  cpuUnwatched: { scenarios: ['unwatched'], baseline: STOCK, figure: 'cpu', target: 8 },
  memoryUnwatched: { scenarios: ['unwatched'], baseline: STOCK, figure: 'memory', target: 3 },
  bytes: { scenarios: ['late-spectator'], baseline: STOCK, figure: 'bytes', target: 2.5 },
};
