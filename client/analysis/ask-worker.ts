import type { TeamFigures } from '../../shared/analysis/figures.ts';
import type { Pair } from '../../shared/engine/sides.ts';
import type { Question } from './figures-worker.ts';

let worker: Worker | null = null;
/** The worker answers in the order of asking. */
const waiting: { resolve: (figures: Pair<TeamFigures>) => void; reject: (error: Error) => void }[] = [];

function startWorker(): Worker {
  const started = new Worker(new URL('./figures-worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Pair<TeamFigures>>) => waiting.shift()?.resolve(data);
  started.onerror = () => {
    started.terminate();
    worker = null;
    for (const { reject } of waiting.splice(0)) reject(new Error('The analysis worker failed.'));
  };
  return started;
}

/** Fetches the worker's script ahead of any question, so that the analysis opens after the connection has dropped. */
export function preloadWorker(): void {
  worker ??= startWorker();
}

/** The worker outlives the screen that started it, so coming back to the analysis costs only the play since. */
export function askWorker(question: Question): Promise<Pair<TeamFigures>> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    worker.postMessage(question);
    waiting.push({ resolve, reject });
  });
}
