import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateSquad } from '../squad/generate.ts';
import { lineOf, type Player, ratingOf, squadRating } from '../squad/player.ts';
import { LINES } from '../squad/positions.ts';
import { autoPick, type Draft, dealSquads, MAX_STARS, onTheClock, pickable, pickedBy } from './draft.ts';
import { buildPool } from './pool.ts';
import { clubsOf } from './testing/played-cup.ts';

function drafted(size: number, stars: number, pool: Player[], choose = (_: Player[]): Player | undefined => undefined) {
  const draft: Draft = { order: clubsOf(size), stars, picks: [] };
  for (let picker = onTheClock(draft); picker; picker = onTheClock(draft)) {
    draft.picks.push((choose(pickable(draft, pool, picker)) ?? autoPick(draft, pool, picker)).id);
  }
  return { draft, squads: dealSquads(draft, pool) };
}

test('the order snakes', () => {
  const draft: Draft = { order: ['a', 'b', 'c'], stars: 3, picks: [] };
  const pickers = [];
  for (let picker = onTheClock(draft); picker; picker = onTheClock(draft)) {
    pickers.push(picker);
    draft.picks.push('anyone');
  }
  expect(pickers.join('')).toBe('abccbaabc');
});

test('whatever is brought and however people pick, every squad is legal and keeps its picks', () => {
  const strikers = generateSquad('brought', 15).map((player): Player => ({ ...player, positions: ['ST'] }));
  const pools = fc.constantFrom<Player[]>([], strikers, generateSquad('brought', 3));
  const habits = fc.constantFrom('auto', ...LINES);
  const sizes = fc.integer({ min: 2, max: 16 });
  fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: MAX_STARS }), pools, habits, (size, stars, brought, habit) => {
      const pool = buildPool(`${size}`, size, brought);
      const { draft, squads } = drafted(size, stars, pool, (open) => open.findLast((each) => lineOf(each) === habit));
      expect(new Set([...squads.values()].flat().map(({ id }) => id)).size).toBe(23 * size);
      for (const [entrant, squad] of squads) {
        expect(LINES.map((line) => squad.filter((player) => lineOf(player) === line).length)).toEqual([2, 8, 8, 5]);
        expect(new Set(squad.map(({ number }) => number)).size).toBe(23);
        const picked = pickedBy(draft, pool, entrant).map(({ id }) => id);
        expect(squad.filter(({ id }) => picked.includes(id))).toHaveLength(stars);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the rest are dealt evenly', () => {
  for (const size of [2, 5, 8, 16]) {
    const ratings = [...drafted(size, 4, buildPool('even', size)).squads.values()].map(squadRating);
    expect(Math.max(...ratings) - Math.min(...ratings)).toBeLessThan(0.6);
  }
});

test('a brought pool keeps all its players, and they stay its stars', () => {
  const brought = generateSquad('mates', 9);
  const pool = buildPool('seed', 8, brought);
  expect(pool.map(({ name }) => name)).toEqual(expect.arrayContaining(brought.map(({ name }) => name)));
  expect(ratingOf(pool[0])).toBe(Math.max(...brought.map((player) => ratingOf(player))));
});
