import { expect, test } from 'vitest';
import { wholeRecord } from '../view/programme.ts';
import { reportOf } from '../view/report.ts';
import { scoringSide } from '../view/score.ts';
import { befall, eventsOf, findMatch, give, matchAt, setupOf, verdict } from './testing/matches.ts';

test('a side plays on with seven, and forfeits with six', () => {
  const match = matchAt(1);
  for (const slot of [7, 8, 9, 10]) befall(match, 'red', slot, 'away');
  give(match, 'home');
  expect(match.phase).toBe('play');
  befall(match, 'red', 6, 'away');
  give(match, 'home');
  expect(match.events.at(-1)).toMatchObject({
    type: 'full-time',
    winner: 'home',
    awarded: { reason: 'forfeited', by: 'away', score: [3, 0] },
  });
});

test.each([
  [
    [2, 0],
    [0, 3],
  ],
  [
    [1, 3],
    [0, 3],
  ],
  [
    [1, 5],
    [1, 5],
  ],
])('conceding at %j is awarded as %j', (played, score) => {
  const match = matchAt(10);
  [match.teams[0].goals, match.teams[1].goals] = played;
  give(match, 'home', { type: 'concede' });
  expect(match.events.at(-1)).toMatchObject({ winner: 'away', awarded: { reason: 'conceded', by: 'home', score } });
  expect(verdict(match, { type: 'concede' }, 'away')).toBe('match-over');
});

test('a conceded match keeps the played score beside the awarded one', () => {
  const match = matchAt(60);
  const played = match.teams.map(({ goals }) => goals);
  give(match, 'away', { type: 'concede' });
  expect(reportOf(wholeRecord(match))).toMatchObject({ score: played, winner: 'home', awarded: { by: 'away' } });
});

test('a stoppage-time winner ends a knockout tie', () => {
  const levelAtNinety = ({ events }) =>
    events
      .filter(({ period, added }) => period === 1 || (period === 2 && added === 0))
      .reduce((lead, event) => lead + ({ home: 1, away: -1 }[scoringSide(event)] ?? 0), 0) === 0;
  const lateGoals = ({ events }) =>
    events.filter((event) => event.period === 2 && event.added > 0 && scoringSide(event));
  const { match } = findMatch(
    setupOf({ knockout: true }),
    (played) => levelAtNinety(played) && lateGoals(played).length === 1,
  );
  expect(match.events.at(-1)).toMatchObject({ period: 2, winner: scoringSide(lateGoals(match)[0]) });
});

test('a second leg goes to extra time when it is level on aggregate', () => {
  const { match } = findMatch(setupOf({ knockout: true, firstLeg: [0, 2] }), ({ period }) => period === 5);
  expect(match.teams[0].goals - match.teams[1].goals).toBe(2);
});

test('time is added for a penalty to be taken', () => {
  const { match } = findMatch(setupOf(), (played) =>
    eventsOf(played, 'penalty-won').some(({ tick }) =>
      eventsOf(played, 'added-time').some((board) => tick === board.tick + board.minutes),
    ),
  );
  expect(eventsOf(match, 'shot').filter(({ kind }) => kind === 'penalty')).toHaveLength(
    eventsOf(match, 'penalty-won').length,
  );
});
