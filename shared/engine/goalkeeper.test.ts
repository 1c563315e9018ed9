import { expect, test } from 'vitest';
import { befall, change, desk, eventsOf, give, matchAt, swaps } from './testing/matches.ts';

const reserveKeeper = (match) =>
  match.setup.teams[0].players.find(({ id, positions }) => positions[0] === 'GK' && desk(match).bench.includes(id)).id;
const inGoal = (match) => desk(match).plan.withoutBall.players[0];

test('when the goalkeeper is sent off, the reserve can replace an outfielder', () => {
  const match = matchAt(10);
  const player = befall(match, 'red', 0);
  expect(desk(match).decision).toEqual({ cause: 'goalkeeper', player });
  const on = reserveKeeper(match);
  give(match, 'home', { type: 'substitute', off: desk(match).plan.withBall.players[7], on });
  expect(inGoal(match)).toBe(on);
  expect(eventsOf(match, 'shape').at(-1).withBall.players[0]).toBe(on);
  expect(match.teams[0].sheet.onPitch).toBe(10);
});

test('only when the manager has not answered does the assistant send the reserve on', () => {
  const match = matchAt(10);
  befall(match, 'red', 0);
  const on = reserveKeeper(match);
  expect(give(match, 'home')).toMatchObject([{ by: 'assistant', command: { type: 'substitute', on } }]);
  expect(inGoal(match)).toBe(on);
});

test.each(['red', 'injury'])(
  'with no substitution left after a %s, an outfielder goes in goal, and keeps it badly',
  (what) => {
    const match = matchAt(10);
    give(match, 'home', change(swaps(match, 5)));
    const before = match.teams[0].sheet.keeper;
    const lost = befall(match, what, 0);
    give(match, 'home');
    expect(inGoal(match)).not.toBe(lost);
    expect(eventsOf(match, 'substitution')).toHaveLength(5);
    expect(match.teams[0].sheet.keeper).toBeLessThan(before - 5);
  },
);
