import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tuning } from '../engine/testing/matches.ts';
import { leagueClubs, leagueFixtures } from '../manager/fixtures.ts';
import { typicalAttributes } from './attributes.ts';
import { generateSquad } from './generate.ts';
import { scaleSquad } from './level.ts';
import { ratingOf, skillOf, squadRating } from './player.ts';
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

test('levelling brings the best 16 to the rating, and keeps the stars the stars', () => {
  fc.assert(
    fc.property(fc.string(), rating, (seed, from) => {
      const squad = generateSquad(seed, from);
      const levelled = scaleSquad(squad, 12);
      expect(squadRating(levelled)).toBeCloseTo(12, 1);
      const ratings = squad.map((player) => ratingOf(player));
      expect(ratingOf(levelled[ratings.indexOf(Math.max(...ratings))])).toBeGreaterThanOrEqual(11.99);
    }),
    { seed: 2, numRuns: 60 },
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

const specialist = (position, value) => ({ positions: [position], attributes: typicalAttributes(position, value) });

test.each([9, 10, 11, 12])('with %i stars, hopeless team-mates buy no stronger an eleven', (stars) => {
  const squad = Array.from({ length: 16 }, (_, index) => specialist('CM', index < stars ? 18 : 1));
  expect(squadRating(scaleSquad(squad, 12).slice(0, 11))).toBeLessThan(12.5);
});

test('tireless saints are levelled too', () => {
  const { positions, attributes } = specialist('CM', 12);
  const [levelled] = scaleSquad(
    Array(16).fill({ positions, attributes: { ...attributes, stamina: 20, aggression: 1 } }),
    12,
  );
  expect(levelled.attributes).toMatchObject({ stamina: 13.5, aggression: 9.5 });
});

test('stars listed in the wrong position are levelled for what they are', () => {
  const squad = Array.from({ length: 16 }, () => ({ ...specialist('ST', 18), positions: ['GK', 'ST'] }));
  expect(ratingOf(scaleSquad(squad, 12)[0], 'ST')).toBeLessThan(13.6);
});
