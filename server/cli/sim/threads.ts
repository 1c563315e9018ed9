import { availableParallelism } from 'node:os';
import { startThreads } from '../../platform/threads.ts';
import type { Batch, Run } from './batches.ts';
import type { FormatName } from './options.ts';

/**
 * Each thread compiles the engine anew, which takes a second or two of CPU. So unless `--threads` is given, a thread is
 * started only for this many matches, which take about twice as long.
 */
const MATCHES_PER_THREAD: Record<FormatName, number> = { summary: 25_000, jsonl: 5000, text: 500 };
/** Enough that a thread never waits for a slower one, and few enough to hold in memory for a slow reader. */
const BATCHES_AHEAD_PER_THREAD = 4;

export function defaultThreads(format: FormatName, matches: number, cores: number = availableParallelism()): number {
  return Math.max(1, Math.min(cores, Math.floor(matches / MATCHES_PER_THREAD[format])));
}

/** Each batch's part, in order. The threads end when the reader does. */
export async function* playOnThreads(run: Run, batches: Iterable<Batch>, threads: number): AsyncGenerator<unknown> {
  const pool = await startThreads(import.meta.url, 'sim-worker', { threads, workerData: JSON.stringify(run) });
  const pending: Promise<unknown>[] = [];
  try {
    for (const batch of batches) {
      const part = pool.run(batch);
      // A failure is thrown when its turn comes, and not at all if the run has ended by then.
      part.catch(() => {});
      if (pending.push(part) >= threads * BATCHES_AHEAD_PER_THREAD) yield await pending.shift();
    }
    yield* pending;
  } finally {
    await pool.destroy();
  }
}
