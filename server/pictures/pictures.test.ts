import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { Limits } from '../platform/limits.ts';
import { Pictures } from './pictures.ts';

const titled = (title: string) => ({ type: 'entrants', title, subtitle: '', places: [null] }) as const;

test('a picture is painted once however many ask, and only new ones count against an address', async () => {
  const limits = new Limits(true);
  const pictures = new Pictures({ limits, log: pino({ level: 'silent' }) });
  onTestFinished(() => pictures.close());
  await limits.spend('pictures', 'home', 119);

  const copies = await Promise.all([1, 2, 3].map(() => pictures.pngOf(titled('A'), 'home')));
  expect(new Set(copies).size).toBe(1);
  await expect(pictures.pngOf(titled('B'), 'home')).rejects.toThrow('rate-limited.pictures');
  expect(await pictures.pngOf(titled('A'), 'home')).toBe(copies[0]);
  expect((await pictures.pngOf(titled('B'), 'elsewhere')).equals(copies[0])).toBe(false);
});
