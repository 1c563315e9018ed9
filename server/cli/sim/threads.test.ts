import { expect, test } from 'vitest';
import { defaultThreads } from './threads.ts';

test('a short run starts no thread, and a long one uses every core', () => {
  expect([1, 10_000, 10_000_000].map((matches) => defaultThreads('summary', matches, 16))).toEqual([1, 1, 16]);
});
