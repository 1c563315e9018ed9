import { expect, test } from 'vitest';
import { roundsOf } from '../../shared/cup/formats.ts';
import { tablesOf } from '../../shared/cup/table.ts';
import { EVERY_SHAPE, lobbyOf, playCup } from '../../shared/cup/testing/played-cup.ts';
import { cupPost } from './cup-post.ts';

function played(shape) {
  const { clubs, draw, fixtures, podium } = playCup(shape, 'pictures');
  const cup = { ...lobbyOf([], shape), status: 'finished', draw, podium };
  const entered = clubs.map((id) => ({ id, identity: { name: id }, managerId: null }));
  return { cup, competition: { name: 'Cup', season: null, clubs: entered, fixtures, managers: new Map() } };
}

function namesIn({ picture }) {
  const clubs =
    picture.ties?.flatMap(({ clubs }) => clubs) ?? picture.columns.flatMap(({ rows }) => rows.map(({ club }) => club));
  return clubs.map(({ name }) => name);
}

test.each(EVERY_SHAPE.filter(({ size, legs }) => [2, 7, 21].includes(size) || (size === 64 && legs === 1)))(
  'every club that played a round is in a picture of it, of 20 at most: %j',
  (shape) => {
    const { cup, competition } = played(shape);
    for (const round of new Set([0, roundsOf(shape).length - 1])) {
      const fixtures = competition.fixtures.filter((fixture) => fixture.round === round && fixture.away);
      for (const { away: club } of [fixtures[0], fixtures.at(-1)]) {
        const post = cupPost(cup, competition, { round, club });
        expect(namesIn(post)).toContain(club);
        expect(namesIn(post).length).toBeLessThanOrEqual(20);
        expect(cupPost(cup, competition, post.pin)).toEqual(post);
      }
    }
    expect(cupPost(cup, competition, {}).picture).toMatchObject({ type: 'champion', club: { name: cup.podium[0] } });
  },
);

test('a round under way shows in no picture, and the last one that is over has its own table', () => {
  const shape = { format: 'league', size: 6, legs: 1, thirdPlace: false };
  const { cup, competition } = played(shape);
  const live = { ...cup, status: 'live', round: 2 };
  const [table] = tablesOf(
    shape,
    cup.draw,
    competition.fixtures.filter(({ round }) => round < 2),
  );
  const post = cupPost(live, competition, {});
  expect([post.pin, namesIn(post)]).toEqual([{ round: 1 }, table.map(({ entrant }) => entrant)]);
  expect(() => cupPost(live, competition, { round: 2 })).toThrow('not-found.picture');
});

test('a knockout shows its draw, with no score, until its first round is over', () => {
  const { cup, competition } = played({ format: 'knockout', size: 4, legs: 1, thirdPlace: false });
  const { picture } = cupPost({ ...cup, status: 'live', round: 0 }, competition, {});
  expect(picture.ties).toMatchObject(Array(2).fill({ score: 'v', note: '', beaten: [false, false] }));
});
