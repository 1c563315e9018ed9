import { expect, test } from 'vitest';
import { movesOf } from './moves.ts';

const at = (tick) => ({ tick, second: 0, period: 1, minute: tick + 1, added: 0 });
const shot = (tick, side, xg, outcome = 'saved') => ({ ...at(tick), type: 'shot', side, xg, outcome });
const players = [
  { id: 'a', name: 'Ann Old' },
  { id: 'b', name: 'Bea Fresh' },
];
const record = {
  moment: 40 * 60 - 1,
  teams: [{ players }, { players }],
  events: [
    shot(14, 'away', 0.9),
    shot(25, 'home', 0.5),
    { ...at(30), type: 'substitution', side: 'away', player: 'a', on: 'b' },
    shot(30, 'away', 0.25, 'goal'),
  ],
};
const notice = (tick, cancelled = null) => ({
  ...at(tick),
  side: 'home',
  by: 'manager',
  command: { type: 'instruct', levers: { tempo: 2 } },
  cancelled,
});

test('a move is judged on equal spells before and after it, from the side that made it', () => {
  expect(movesOf(record, null)).toMatchObject([
    {
      side: 'away',
      changes: ['Bea Fresh on for Ann Old'],
      effect: {
        minutes: 10,
        before: { xg: [0, 0.5], shots: [0, 1], goals: [0, 0] },
        after: { xg: [0.25, 0], shots: [1, 0], goals: [1, 0] },
      },
    },
  ]);
});

test('a manager sees their own instructions too, except those that were cancelled', () => {
  const notices = [notice(20), notice(22, { code: 'gone', message: 'Too late.' })];
  const moves = movesOf(record, { side: 'home', squad: players, notices });
  expect(moves.map(({ tick, by }) => [tick, by])).toEqual([
    [20, 'manager'],
    [30, null],
  ]);
  expect(moves[0].changes.join()).toContain('Frantic');
});

test('a move in the last minutes is not judged', () => {
  expect(movesOf(record, { side: 'home', squad: players, notices: [notice(38)] }).at(-1).effect).toBeNull();
});
