import { nextTick } from 'node:process';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RequestHandler } from 'express';

/** How much of one turn of the event loop requests may have. The last to be let in may run over. */
const SHARE_MS = 4;
const COMMAND = /^\/matches\/[^/]+\/commands$/;

/**
 * The embedded store answers at once, so a wave of requests would be served in one turn of the event loop, and no match
 * would tick until it was over. This lets them in a few at a time, in order. A match's commands do not queue.
 */
export function turnstile(): RequestHandler {
  const queue: (() => void)[] = [];
  let turning = false;
  const letIn = async (): Promise<void> => {
    while (queue.length > 0) {
      await nextTurn();
      for (const until = performance.now() + SHARE_MS; queue.length > 0 && performance.now() < until; ) {
        queue.shift()?.();
        // A tick comes after every promise that is ready, so the request's work is counted.
        await new Promise((resolve) => nextTick(resolve));
      }
    }
    turning = false;
  };
  return (request, _, next) => {
    if (COMMAND.test(request.path)) return next();
    queue.push(() => request.socket.destroyed || next());
    if (turning) return;
    turning = true;
    void letIn();
  };
}
