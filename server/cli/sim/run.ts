import { randomUUID } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { readTuning } from '../../../tuning/read.ts';
import { type Batch, batchesOf, batchPlayer, loadFormat, type Run } from './batches.ts';
import type { SimOptions } from './options.ts';
import { Progress } from './progress.ts';
import { matchCountOf } from './schedule.ts';
import { readSquads } from './squads.ts';
import { defaultThreads, playOnThreads } from './threads.ts';
import { setSimV8Flags } from './v8-flags.ts';

type Output = AsyncIterable<string> | Iterable<string>;

function* playHere(play: (batch: Batch) => unknown, batches: Iterable<Batch>): Generator<unknown> {
  for (const batch of batches) yield play(batch);
}

async function matchOutput(options: SimOptions, seed: string, progress: Progress): Promise<Output> {
  const matches = matchCountOf(options);
  const name = options.format ?? (matches > 1 ? 'summary' : 'text');
  const run: Run = { options, format: name, squads: await readSquads(options), seed, tuning: readTuning() };
  const format = await loadFormat(run);
  const batches = batchesOf(matches, format.batchSize);
  const threads = Math.min(options.threads ?? defaultThreads(name, matches), Math.ceil(matches / format.batchSize));
  const parts = threads > 1 ? playOnThreads(run, batches, threads) : playHere(batchPlayer(run, format), batches);
  return format.write(progress.ofBatches(parts, format.batchSize, matches));
}

async function* clearOf(progress: Progress, output: Output): AsyncGenerator<string> {
  for await (const text of output) {
    progress.erase();
    yield text;
  }
}

/** Matches are played only a little ahead of the reader, so memory stays flat however many there are. */
export async function runSim(options: SimOptions): Promise<void> {
  setSimV8Flags(Boolean(options.career));
  const { seed = randomUUID().slice(0, 8) } = options;
  const progress = new Progress(process.stderr);
  const output = options.career
    ? (await import('./career.ts')).careerOutput(options, seed, progress)
    : await matchOutput(options, seed, progress);
  try {
    await pipeline(process.stdout.isTTY ? clearOf(progress, output) : output, process.stdout, { end: false });
  } catch (error) {
    // The reader, such as `head`, has had enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    progress.erase();
  }
}
