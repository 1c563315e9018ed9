import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { oneAtATimeByKey } from './queue.ts';

test('work waits for earlier work of its key, however that ends, and for no other', async () => {
  const inTurn = oneAtATimeByKey();
  const order: string[] = [];
  const failing = async () => {
    await nextTurn();
    order.push('first');
    throw new Error('A fault.');
  };
  const outcomes = await Promise.allSettled([
    inTurn('a', failing),
    inTurn('a', async () => void order.push('second')),
    inTurn('b', async () => void order.push('other')),
  ]);
  expect(order).toEqual(['other', 'first', 'second']);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
});
