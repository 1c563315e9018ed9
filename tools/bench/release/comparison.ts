import { percentile } from '../../harness/percentile.ts';
import type { Build } from './builds.ts';

export type Both<T> = Record<Build['name'], T>;

/** What each part of the benchmark is given. */
export interface Run {
  builds: Both<Build>;
  /** Makes the path of a new folder or file, which is removed after the part. */
  newPath(): string;
  /** A number of matches, at the run's scale. */
  scaled(count: number): number;
}

export interface Row extends Both<number> {
  key: string;
  work: string;
  unit: 'ms' | 'kB';
  /** The least that `before` divided by `now` should be. */
  target?: number;
}

/** For preparation, which is not timed, and so may share the machine. */
export async function forBoth<T>({ builds }: Run, prepare: (build: Build) => Promise<T>): Promise<Both<T>> {
  const [before, now] = await Promise.all([prepare(builds.before), prepare(builds.now)]);
  return { before, now };
}

/** Each build's median. They take turns, and which goes first alternates. */
export async function inTurn(
  { builds }: Run,
  repeats: number,
  measure: (build: Build) => Promise<number>,
): Promise<Both<number>> {
  const samples: Both<number[]> = { before: [], now: [] };
  const order = [builds.before, builds.now];
  for (let repeat = 0; repeat < repeats; repeat++, order.reverse()) {
    for (const build of order) samples[build.name].push(await measure(build));
  }
  return { before: percentile(samples.before, 50), now: percentile(samples.now, 50) };
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export const TABLE_HEAD = '| Key | Work | Before | Now | Ratio | Target |\n|---|---|--:|--:|--:|---|';

export function lineOf({ key, work, unit, before, now, target }: Row): string {
  const figure = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`;
  const verdict = target ? `${target}×${before / now >= target ? '' : ', missed'}` : '';
  return `| \`${key}\` | ${work} | ${figure(before)} | ${figure(now)} | ${(before / now).toFixed(2)}× | ${verdict} |`;
}
