import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tuning } from '../engine/testing/matches.ts';
import { leagueClubs, leagueFixtures } from '../manager/fixtures.ts';
import { typicalAttributes } from './attributes.ts';
import { generateSquad } from './generate.ts';
import { skillOf, squadRating } from './player.ts';
import { POSITIONS } from './positions.ts';

const rating = fc.integer({ min: 1, max: 20 });

test('a generated squad has 23 different players, of the rating asked for', () => {
  fc.assert(
    fc.property(fc.string(), rating, (seed, wanted) => {
      const squad = generateSquad(seed, wanted);
      for (const fact of ['id', 'name', 'number']) expect(new Set(squad.map((player) => player[fact])).size).toBe(23);
      expect(
        squad
          .flatMap(({ attributes }) => Object.values(attributes))
          .every((value) => Number.isInteger(value) && value >= 1 && value <= 20),
      ).toBe(true);
      expect(Math.abs(squadRating(squad) - wanted)).toBeLessThan(0.25);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a player given only a skill has that skill', () => {
  for (const position of POSITIONS)
    expect(skillOf({ positions: [position], attributes: typicalAttributes(position, 13) })).toBe(6.5);
});

test('a league has 20 clubs with different names, and each plays each other once at home', () => {
  expect(new Set(leagueClubs('seed', tuning).map(({ name }) => name)).size).toBe(20);
  const fixtures = leagueFixtures();
  expect(new Set(fixtures.filter(([home, away]) => home !== away).map(String)).size).toBe(380);
  expect(fixtures).toHaveLength(380);
});
