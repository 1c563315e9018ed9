import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Piscina } from 'piscina';
import type { Tuning } from '../../shared/engine/tuning.ts';
import { mean } from '../../shared/squad/averages.ts';
import { bundleTasks } from './bundle-tasks.ts';
import type { Duel, Outcome } from './duel.ts';
import type * as tasks from './tasks.ts';

type Tasks = typeof tasks;

const MATCHES_PER_TASK = 6000;

/** Plays matches on every core. `effort` scales how many each measurement uses: 1 for a report, less for a quick guard. */
export class Lab {
  private readonly pool: Promise<Piscina>;

  constructor(
    readonly effort: number,
    private readonly onProgress: (label: string, done: number, of: number) => void = () => {},
    workers: number = availableParallelism(),
  ) {
    this.pool = bundleTasks().then((filename) => new Piscina({ filename, minThreads: workers, maxThreads: workers }));
  }

  /** A full measurement's count, at this lab's effort. */
  size(full: number): number {
    return Math.max(1, Math.round(full * this.effort));
  }

  run<K extends keyof Tasks>(
    label: string,
    name: K,
    inputs: Parameters<Tasks[K]>[0][],
  ): Promise<ReturnType<Tasks[K]>[]> {
    let done = 0;
    return Promise.all(
      inputs.map(async (input) => {
        const output = await (await this.pool).run(input, { name });
        this.onProgress(label, ++done, inputs.length);
        return output;
      }),
    );
  }

  /** Long duels are split, and short ones batched, so that every core has work. */
  async duels(label: string, tuning: Tuning, duels: readonly Duel[]): Promise<Outcome[]> {
    const pieces = duels.map((duel) => {
      const count = Math.ceil(duel.matches / MATCHES_PER_TASK);
      return Array.from({ length: count }, (_, piece) => ({
        ...duel,
        matches: duel.matches / count,
        seed: `${duel.seed}:${piece}`,
      }));
    });
    const batches: Duel[][] = [[]];
    let matches = 0;
    for (const piece of pieces.flat()) {
      if (matches >= MATCHES_PER_TASK / 2) {
        batches.push([]);
        matches = 0;
      }
      batches[batches.length - 1].push(piece);
      matches += piece.matches;
    }
    const outcomes = (
      await this.run(
        label,
        'playDuels',
        batches.map((batch) => ({ duels: batch, tuning })),
      )
    ).flat();
    return pieces.map(({ length }) => {
      const own = outcomes.splice(0, length);
      return { share: mean(own.map(({ share }) => share)), estimate: mean(own.map(({ estimate }) => estimate)) };
    });
  }

  async close(): Promise<void> {
    const pool = await this.pool;
    await pool.destroy();
    await rm(dirname(pool.options.filename as string), { recursive: true });
  }
}
