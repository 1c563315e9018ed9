import { expect, test } from 'vitest';
import { worthOf } from '../testing/market.ts';
import { afterRound, newWorld, TUNING } from '../testing/worlds.ts';
import { clubOf } from '../world.ts';
import { noticesOf } from './notices.ts';
import { offerTrade } from './trades.ts';

const START = newWorld({ wageCap: 'loose' }, ['ann', 'bob']);

test('both clubs hear when an offer lapses, and not before', () => {
  const [{ id }] = clubOf(START, 'ann').players.toSorted(
    (a, b) => worthOf(START, 'ann', a.id) - worthOf(START, 'ann', b.id),
  );
  let world = offerTrade(START, 'ann', { to: 'bob', give: [id], take: [], cash: -worthOf(START, 'ann', id) }, TUNING);
  const heard = Array.from({ length: TUNING.careers.market.offerRounds }, () => {
    const [before, { world: after, news }] = [world, afterRound(world)];
    world = after;
    return noticesOf({ before, after, news, by: null }).flatMap(({ trade, to, code }) =>
      trade ? `${to} ${code}` : [],
    );
  });
  expect([heard.pop(), heard.flat()]).toEqual([['ann lapsed', 'bob lapsed'], []]);
});

test("a club's retirements come as one notice", () => {
  const news = ['Old', 'Older'].map((name) => ({ code: 'retired', values: { club: 'ann', name } }));
  expect(noticesOf({ before: START, after: { ...START, season: 2 }, news, by: null })).toEqual([
    { to: 'ann', club: 'ann', code: 'retired', players: ['Old', 'Older'] },
  ]);
});
