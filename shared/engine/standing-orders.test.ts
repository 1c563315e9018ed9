import { expect, test } from 'vitest';
import { playOut } from './step.ts';
import { befall, desk, eventsOf, give, matchAt, playUntil, swaps } from './testing/matches.ts';

function withOrder(when, make) {
  const match = matchAt(1);
  give(match, 'home', { type: 'instruct', orders: [{ when, make: make(match) }] });
  return match;
}

const byOrder = (match) => match.notices.filter(({ by }) => by === 'order');

test('an order is carried out once, from its minute', () => {
  const match = playOut(withOrder({ fromMinute: 60 }, (now) => ({ substitutions: swaps(now, 1) })));
  expect(eventsOf(match, 'substitution')).toMatchObject([{ minute: 60 }]);
  expect(desk(match).plan.orders).toEqual([]);
});

test('an order waits for all of its conditions', () => {
  const match = withOrder({ score: 'trailing', redCard: 'theirs' }, () => ({ lane: 'left' }));
  match.teams[1].goals += 9;
  give(match, 'home');
  expect(byOrder(match)).toEqual([]);
  befall(match, 'red', 4, 'away');
  give(match, 'home');
  expect(desk(match).plan.lane).toBe('left');
});

test('an order that has become impossible is cancelled with a notice, and costs nothing', () => {
  const match = withOrder({ fromMinute: 20 }, (now) => ({ substitutions: swaps(now, 1), lane: 'left' }));
  befall(match, 'red', 1);
  playUntil(match, ({ minute }) => minute === 30);
  expect(byOrder(match)).toMatchObject([{ minute: 20, cancelled: { code: 'illegal-player' } }]);
  expect(desk(match)).toMatchObject({ substitutionsLeft: 5, plan: { lane: null } });
});

test('a change of lane, takers or orders, which shows in no player, leaves no public event', () => {
  const match = matchAt(10);
  const before = match.events.length;
  give(match, 'home', {
    type: 'instruct',
    lane: 'left',
    takers: { penalties: desk(match).plan.withBall.players[5] },
    orders: [{ when: { fromMinute: 80 }, make: { levers: { tempo: 1 } } }],
  });
  expect(desk(match).plan.lane).toBe('left');
  expect(match.events.slice(before).filter(({ second }) => second === 0)).toEqual([]);
});

test("the AI manager, standing in, keeps to the manager's orders", () => {
  const match = matchAt(1);
  const substitutions = swaps(match, 1);
  const orders = [
    { when: { fromMinute: 50 }, make: { levers: { mentality: -2 } } },
    { when: { fromMinute: 80 }, make: { substitutions } },
  ];
  give(match, 'home', { type: 'instruct', orders }, { type: 'delegate', control: 'normal' });
  playOut(match, [], 88);
  expect(desk(match).plan.levers.mentality).toBe(-2);
  expect(eventsOf(match, 'substitution')[0]).toMatchObject({ minute: 80, on: substitutions[0].on });
});
