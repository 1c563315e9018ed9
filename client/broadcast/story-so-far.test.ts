import { expect, test } from 'vitest';
import { chaptersOf, gistOf } from './story-so-far.ts';

const teamsWith = (xg = [0, 0]) => [
  { name: 'Town', players: [{ id: 'p', name: 'Al Ames' }], statistics: { xg: xg[0] } },
  { name: 'City', players: [{ id: 'p', name: 'Bo Best' }], statistics: { xg: xg[1] } },
];

test('each goal is told with the score that it made, and an own goal in the column of those it helped', () => {
  const events = [
    { type: 'shot', outcome: 'saved', side: 'home' },
    { type: 'shot', outcome: 'goal', kind: 'penalty', side: 'away' },
    { type: 'card', card: 'yellow', side: 'home' },
    { type: 'own-goal', side: 'away' },
    { type: 'card', card: 'red', side: 'home' },
  ].map((event) => ({ ...event, player: 'p' }));
  expect(chaptersOf({ events, teams: teamsWith() }).map(({ side, words }) => `${side}: ${words}`)).toEqual([
    'away: Best (pen) 0–1',
    'home: Best (og) 1–1',
    'home: Ames off',
  ]);
});

test.each([
  [[0, 0], [0.5, 0.6], 'There is nothing between them.'],
  [[0, 1], [0.6, 0.5], 'City lead, though the chances have been even.'],
  [[1, 1], [0.5, 2], 'It is level, but City have had the better chances.'],
  [[2, 0], [2, 0.5], 'Town lead, and have had the better chances.'],
  [[0, 1], [2, 0.5], 'City lead against the run of play.'],
])('at %j with expected goals of %j: %s', (score, xg, gist) => {
  expect(gistOf({ score, teams: teamsWith(xg) })).toBe(gist);
});
