import { colord } from 'colord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crestParts } from '../squad/crest-parts.ts';
import { CLASH_BELOW, DARK_SURFACE, kitsOf, LIGHT_SURFACE } from './kits.ts';

const colour = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
const club = fc.record({ colours: fc.tuple(colour, colour) });
const anyFixture = fc.oneof(
  fc.tuple(club, club),
  club.map((one) => [one, one]),
);
const RUNS = { seed: 4, numRuns: 400 };

test('the two sides can always be told apart, on the pitch and in the charts of both themes', () => {
  fc.assert(
    fc.property(anyFixture, (clubs) => {
      const [home, away] = kitsOf(clubs);
      for (const part of ['shirt', 'onLight', 'onDark']) {
        expect(colord(home[part]).delta(away[part])).toBeGreaterThanOrEqual(CLASH_BELOW);
      }
    }),
    RUNS,
  );
});

test('text in or on a club’s colour is always readable', () => {
  fc.assert(
    fc.property(anyFixture, (clubs) => {
      for (const kit of kitsOf(clubs)) {
        expect(colord(kit.text).contrast(kit.shirt)).toBeGreaterThanOrEqual(4.5);
        expect(colord(kit.onLight).contrast(LIGHT_SURFACE)).toBeGreaterThanOrEqual(4.5);
        expect(colord(kit.onDark).contrast(DARK_SURFACE)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    RUNS,
  );
});

test('the home side keeps its shirt, and the visitors change only for a clash', () => {
  const red = { colours: ['#c8102e', '#ffffff'] };
  const shirts = (away) => kitsOf([red, { colours: away }]).map((kit) => kit.shirt);
  expect(shirts(['#0033a0', '#ffffff'])).toEqual(['#c8102e', '#0033a0']);
  expect(shirts(['#d01020', '#ffd700'])).toEqual(['#c8102e', '#ffd700']);
});

test('navy visitors change against teal, which looks the same on a phone’s pitch', () => {
  const [, away] = kitsOf([{ colours: ['#0f8b8d', '#fdf0d5'] }, { colours: ['#1546a0', '#ffffff'] }]);
  expect(away.shirt).not.toBe('#1546a0');
});

test('210 crest numbers in a row draw 210 different crests', () => {
  const crests = Array.from({ length: 210 }, (_, crest) => JSON.stringify(crestParts(crest + 12_345)));
  expect(new Set(crests).size).toBe(210);
});
