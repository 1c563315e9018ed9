import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { spareTime } from './spare-time.ts';

afterEach(() => vi.restoreAllMocks());

/** How many turns of the event loop pass before a waiter is let in, if the first few each take `turnMs`. */
async function turnsWaited(busyTurns: number, turnMs: number) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  let waiting = true;
  void spareTime().then(() => {
    waiting = false;
  });
  let turns = 0;
  for (; waiting; turns++) {
    await nextTurn();
    if (turns < busyTurns) now += turnMs;
  }
  return turns - 1;
}

test('spare time comes in the first quiet turn, or after 40 ms without one', async () => {
  expect([await turnsWaited(0, 0), await turnsWaited(2, 10), await turnsWaited(100, 10)]).toEqual([1, 3, 5]);
});
