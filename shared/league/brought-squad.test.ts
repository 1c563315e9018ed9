import { expect, test } from 'vitest';
import { typicalAttributes } from '../squad/attributes.ts';
import { mean, sum } from '../squad/averages.ts';
import { generateSquad } from '../squad/generate.ts';
import { lineOf, type Player, ratingOf } from '../squad/player.ts';
import { makeWorld } from './make-world.ts';
import { marketValueOf } from './market/prices.ts';
import { wageBillOf } from './money.ts';
import { belowPeak } from './players/curve.ts';
import { person, RULES, TUNING } from './testing/worlds.ts';
import type { LeagueClub } from './world.ts';

const USUAL = generateSquad('usual', 12);

function brought(players: Player[]) {
  return makeWorld({ seed: 'a', rules: RULES, entries: [{ ...person('ann'), players }], level: true }, TUNING).clubs[0];
}

/** Without the luck of potential, which the league draws and no file can set. */
function valueOfSquad({ players, profiles }: LeagueClub) {
  return sum(
    players.map((player) => {
      const profile = {
        ...profiles[player.id],
        hype: 0,
        potential: ratingOf(player) + belowPeak(player, TUNING.careers),
      };
      return marketValueOf({ player: { ...player }, profile }, RULES, TUNING.careers);
    }),
  );
}

const agesOf = (players: Player[]) => players.map(({ age }) => age);

test('an ordinary squad keeps its ages and its stars', () => {
  const { players } = brought(USUAL);
  expect(agesOf(players)).toEqual(agesOf(USUAL));
  expect(Math.max(...players.map((player) => ratingOf(player)))).toBeGreaterThan(14);
});

test('a squad of teenagers comes in older, each by the same years', () => {
  const young = USUAL.map((player, at) => ({ ...player, age: 17 + (at % 3) }));
  const ages = agesOf(brought(young).players);
  expect(mean(ages)).toBeGreaterThanOrEqual(24);
  expect(new Set(ages.map((age, at) => age - young[at].age)).size).toBe(1);
});

test('an old bench does not excuse an eleven of teenagers', () => {
  const ranked = USUAL.toSorted((a, b) => ratingOf(b) - ratingOf(a));
  const { players } = brought(ranked.map((player, at) => ({ ...player, age: (at < 11 ? 17 : 36) + (at % 2) })));
  expect(mean(agesOf(players.slice(0, 11)))).toBeGreaterThan(22);
});

test('a file without ages gets young players and old ones', () => {
  const ages = agesOf(brought(USUAL.map((player) => ({ ...player, age: 25 }))).players);
  expect([Math.min(...ages), Math.max(...ages)]).toEqual([18, 34]);
});

test('listing everybody as a goalkeeper saves no wages', () => {
  const club = brought(
    USUAL.map((player) => ({ ...player, positions: [...new Set(['GK' as const, ...player.positions])] })),
  );
  expect(club.players.filter((player) => lineOf(player) === 'GK')).toHaveLength(2);
  expect(wageBillOf(club)).toBeGreaterThan(0.9 * wageBillOf(brought(USUAL)));
});

test('a few perfect teenagers among journeymen stay the best, but are no fortune to trade', () => {
  const stars = [5, 6, 8, 9];
  const club = brought(
    USUAL.map((player, at) => ({
      ...player,
      age: stars.includes(at) ? 17 : 24 + (at % 10),
      attributes: typicalAttributes(player.positions[0], stars.includes(at) ? 20 : 9),
    })),
  );
  const ratings = club.players.map((player) => ratingOf(player));
  expect(Math.min(...stars.map((at) => ratings[at]))).toBeGreaterThan(
    Math.max(...ratings.filter((_, at) => !stars.includes(at))),
  );
  expect(valueOfSquad(club)).toBeLessThan(1.5 * valueOfSquad(brought(USUAL)));
});
