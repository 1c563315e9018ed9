import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable, write, writeName } from './text.ts';

const [WIDTH, HEIGHT] = [600, 200];
const STYLE = { face: 'display', size: 40, colour: '#fff', align: 'left', width: 300 } as const;
const context = createCanvas(WIDTH, HEIGHT).getContext('2d');

function inkOf(text: string, writer = write) {
  context.clearRect(0, 0, WIDTH, HEIGHT);
  writer(context, text, 100, HEIGHT / 2, STYLE);
  return Buffer.from(context.getImageData(0, 0, WIDTH, HEIGHT).data);
}

test.each(['Łđ', 'Жя', 'Ωλ', 'عب', 'אש', 'कम', 'কম', 'กม', '北京', 'あア', '울산', '⚽🔥'])(
  '%s has letters of its own',
  (letters) => {
    const inks = [...letters, '\ufffd', ''].map((letter) => inkOf(letter).toString('base64'));
    expect(new Set(inks).size).toBe(4);
  },
);

test('a right-to-left name starts on the right, with its number after it', () => {
  expect(inkOf('אב 12').equals(inkOf('\u200e12 אב'))).toBe(true);
});

test('markup stays as it is, controls go, and a letter that no font has is marked', () => {
  expect(printable('<b>&amp;\u0000\n\u202eሀ')).toBe('<b>&amp;\ufffd');
});

test('no name reaches far outside its room', () => {
  const names = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 30 }), fc.string({ maxLength: 100, size: 'max' }));
  const check = (name: string) => {
    inkOf(name, writeName);
    const outside = [0, 440].map((x) => context.getImageData(x, 0, 60, HEIGHT).data);
    expect(outside.some((pixels) => pixels.some(Boolean))).toBe(false);
  };
  fc.assert(fc.property(names, check), { seed: 1, numRuns: 25, examples: [['W'.repeat(100)], ['\ud800\u2067(']] });
});
