import { expect, test, vi } from 'vitest';
import { Progress } from './progress.ts';

vi.useFakeTimers({ toFake: ['performance'] });

async function writtenTo(isTTY: boolean, matches: number) {
  const written: string[] = [];
  const progress = new Progress({ isTTY, columns: 80, write: (text) => written.push(text) });
  for await (const _ of progress.ofBatches(Array(Math.ceil(matches / 10)), 10, matches)) vi.advanceTimersByTime(30_000);
  progress.erase();
  return written;
}

test('a terminal is told how far a run has got, and the line is erased at its end', async () => {
  const written = await writtenTo(true, 40);
  expect(written[1]).toBe('\r\x1b[K25%  10 of 40 matches, 1:30 left');
  expect(written.at(-1)).toBe('\r\x1b[K');
});

test('a pipe or a file is told nothing, and nor is a terminal in a run of one batch', async () => {
  expect([await writtenTo(false, 40), await writtenTo(true, 1)]).toEqual([[], []]);
});
