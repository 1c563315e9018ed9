import { nextTick } from 'node:process';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** How much of one turn of the event loop all who wait here may have. The last to be let in may run over. */
const SHARE_MS = 4;
/** If the rest of a turn took this long, the matches are behind, and they get the next turn to themselves. */
const BUSY_MS = 1;
const LONGEST_DENIAL_MS = 40;

const waiting: (() => void)[] = [];
let turning = false;

async function untilQuiet(): Promise<void> {
  const giveUpAt = performance.now() + LONGEST_DENIAL_MS;
  for (;;) {
    const leftAt = performance.now();
    await nextTurn();
    if (performance.now() < leftAt + BUSY_MS || performance.now() > giveUpAt) return;
  }
}

async function letIn(): Promise<void> {
  while (waiting.length > 0) {
    await untilQuiet();
    for (const until = performance.now() + SHARE_MS; waiting.length > 0 && performance.now() < until; ) {
      waiting.shift()?.();
      // A tick comes after every promise that is ready, so the waiter's work is counted.
      await new Promise((resolve) => nextTick(resolve));
    }
  }
  turning = false;
}

/**
 * The embedded store answers at once, so a wave of requests or a long job would be done in one turn of the event loop,
 * and no match would tick until it was over. Await this before each piece of such work, outside any transaction.
 */
export function spareTime(): Promise<void> {
  if (!turning) void Promise.resolve().then(letIn);
  turning = true;
  return new Promise((resolve) => waiting.push(resolve));
}
