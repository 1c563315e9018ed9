import { expect, test } from 'vitest';
import { Progress } from './progress.ts';

async function writtenTo(isTTY: boolean, matches: number) {
  const written: string[] = [];
  const progress = new Progress({ isTTY, columns: 80, write: (text) => written.push(text) });
  for await (const _ of progress.ofBatches(Array(Math.ceil(matches / 10)), 10, matches));
  progress.erase();
  return written;
}

test('a terminal is told how far a run has got, and the line is erased at its end', async () => {
  const written = await writtenTo(true, 40);
  expect(written[0]).toMatch(/25% {2}10 of 40 matches, \d+:\d\d left$/);
  expect(written.at(-1)).toBe('\r\x1b[K');
});

test('a pipe or a file is told nothing, and nor is a terminal in a run of one batch', async () => {
  expect([await writtenTo(false, 40), await writtenTo(true, 1)]).toEqual([[], []]);
});
