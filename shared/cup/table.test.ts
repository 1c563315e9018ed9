import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { CupFixture } from './fixture.ts';
import { asItStands, tableOf } from './table.ts';
import { playCup, resultOf } from './testing/played-cup.ts';

/** "a 2-1 b", then optionally each side's card points. */
function order(lots: string, ...lines: string[]) {
  const fixtures = lines.map((line, slot): CupFixture => {
    const [home, scored, conceded, away, homeCards = 0, awayCards = 0] = line.split(/[ -]/);
    return {
      round: 0,
      slot,
      kind: 'table',
      home,
      away,
      result: resultOf([+scored, +conceded], [+homeCards, +awayCards]),
    };
  });
  return tableOf([...lots].sort(), fixtures, [...lots]).map(({ entrant, points, aheadOn }) =>
    [entrant, points, aheadOn].join(' ').trim(),
  );
}

test('a win is three points and a draw one', () => {
  expect(order('abc', 'a 1-0 b', 'b 2-2 c', 'c 0-0 a')).toEqual(['a 4', 'c 2', 'b 1']);
});

test('head-to-head comes before goal difference', () => {
  expect(order('abcd', 'b 1-0 a', 'a 9-0 c', 'd 1-0 b', 'd 1-0 c')).toEqual(['d 6', 'b 3 head-to-head', 'a 3', 'c 0']);
});

test('three who beat each other in a ring are parted by goal difference, then goals', () => {
  expect(order('abc', 'a 1-0 b', 'b 3-0 c', 'c 1-0 a')).toEqual(['b 3 goal difference', 'a 3 goal difference', 'c 3']);
  expect(order('abc', 'a 1-0 b', 'b 2-1 c', 'c 4-3 a')).toEqual(['c 3 goals', 'a 3 goals', 'b 3']);
});

test('head-to-head is applied again to those whom it leaves level', () => {
  const among = ['a 1-0 b', 'c 1-0 a', 'a 1-0 d', 'b 9-0 c', 'b 9-0 d', 'd 1-0 c'];
  expect(order('cbade', ...among, 'c 9-0 e', 'd 1-0 e')).toEqual([
    'a 6 head-to-head',
    'b 6 head-to-head',
    'd 6 head-to-head',
    'c 6',
    'e 0',
  ]);
});

test('when goals cannot part them, fair play does, and then lots', () => {
  expect(order('acb', 'a 1-1 b 1 0', 'b 1-1 c', 'c 1-1 a')).toEqual(['c 2 lots', 'b 2 fair play', 'a 2']);
});

test('the order is complete, and does not depend on how clubs and results are listed', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), fc.string(), fc.nat(66), (size, seed, played) => {
      const { clubs, draw, fixtures } = playCup({ format: 'league', size, legs: 1, thirdPlace: false }, seed);
      const sofar = fixtures.slice(0, played);
      const table = tableOf(clubs, sofar, draw.lots);
      expect(tableOf([...clubs].reverse(), [...sofar].reverse(), draw.lots)).toEqual(table);
      for (const [index, row] of table.entries()) {
        expect(row.aheadOn !== null).toBe(row.points === table[index + 1]?.points);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('as it stands, a table counts each match in play at its score, and no match twice', () => {
  const fixtures: CupFixture[] = [
    { round: 0, slot: 0, kind: 'table', home: 'a', away: 'b', result: resultOf([1, 0]) },
    { round: 1, slot: 0, kind: 'table', home: 'a', away: 'c' },
    { round: 2, slot: 0, kind: 'table', home: 'b', away: 'c' },
  ];
  const table = tableOf(['a', 'b', 'c'], fixtures, ['a', 'b', 'c']);
  expect(asItStands(table, fixtures, () => null)).toBeNull();
  expect(asItStands(table, fixtures, ({ round }) => (round < 2 ? [0, 1] : null))).toMatchObject([
    { entrant: 'c', played: 1, points: 3 },
    { entrant: 'a', played: 2, points: 3 },
    { entrant: 'b', played: 1, points: 0 },
  ]);
});
