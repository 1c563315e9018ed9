import { brotliCompressSync } from 'node:zlib';
import fc from 'fast-check';
import { Packr } from 'msgpackr';
import { expect, test, vi } from 'vitest';
import { sha256 } from '../crypto.ts';
import { PACKED_SHAPES } from './packed-shapes.ts';
import { pack, unpack } from './packing.ts';

const KNOWN = PACKED_SHAPES.map((keys) => Object.fromEntries(keys.split(' ').map((key, at) => [key, at])));

test('the known shapes are part of the stored format, and never change', () => {
  expect(sha256(PACKED_SHAPES.join())).toBe('fe297e7cbaf09bbccfaadb3bd357e0d6a675fab4becb458d719d835b0fe42963');
});

test('a value comes back whole, however many shapes it has and whatever was packed before it', () => {
  const other = fc.dictionary(fc.stringMatching(/^[a-z]{1,2}$/), fc.oneof(fc.nat(), fc.string()), {
    noNullPrototype: true,
  });
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.constantFrom(...KNOWN), other), { maxLength: 200, size: 'max' }), (value) => {
      const packed = pack(value);
      expect(unpack(pack(KNOWN))).toEqual(KNOWN);
      expect(unpack(packed)).toEqual(value);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a value that carries all its own shapes is read too, and disturbs none of the known ones', () => {
  const value = [{ one: 1 }, { two: 2 }, ...KNOWN];
  const known = pack(KNOWN);
  expect(unpack(brotliCompressSync(new Packr({ useRecords: true }).pack(value)))).toEqual(value);
  expect(unpack(known)).toEqual(KNOWN);
  expect(pack(KNOWN)).toEqual(known);
});

test('a process that has packed nothing yet reads a value, whichever kind of shape it meets first', async () => {
  const own = Array.from({ length: 70 }, (_, at) => ({ [`key${at}`]: at }));
  for (const value of [[...KNOWN, ...own], { outer: [...own, ...KNOWN, ...own] }]) {
    const packed = pack(value);
    vi.resetModules();
    const fresh = await import('./packing.ts');
    expect(fresh.unpack(packed)).toEqual(value);
    expect(fresh.pack(value)).toEqual(packed);
  }
});
