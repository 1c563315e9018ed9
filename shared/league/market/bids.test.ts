import { expect, test } from 'vitest';
import { refusalOf } from '../../testing/refusal-of.ts';
import { makeClubDeal } from '../club-deals.ts';
import { cashOf, wageBillOf } from '../money.ts';
import { tablesOfWorld } from '../standings.ts';
import { idsByRating, ownerOf, withCashOf, worthOf } from '../testing/market.ts';
import { newWorld, TUNING } from '../testing/worlds.ts';
import { marketOf, squadViewOf } from '../views.ts';
import { clubOf, withClub } from '../world.ts';
import { placeBid, withdrawBid } from './bids.ts';
import { withContract } from './contracts.ts';
import { listPlayer, unlistPlayer } from './listings.ts';
import { openBids } from './open-bids.ts';

const world = newWorld({}, ['ann', 'bob']);
const [cheap, other] = marketOf(world, null, TUNING).filter(({ club }) => club === null);
const bid = (now, club, player, fee, seasons?) => placeBid(now, club, { player, fee, seasons }, TUNING);

test('the highest bid wins and is paid, and then all are shown', () => {
  const sealed = bid(bid(world, 'ann', cheap.id, cheap.price + 5), 'bob', cheap.id, cheap.price);
  const { world: opened, news } = openBids(sealed, TUNING);
  expect(ownerOf(opened, cheap.id)).toBe('ann');
  expect(['ann', 'bob'].map((id) => cashOf(clubOf(world, id)) - cashOf(clubOf(opened, id)))).toEqual([
    cheap.price + 5,
    0,
  ]);
  expect(opened.market.opened[0].bids.map(({ club }) => club)).toEqual(['ann', 'bob']);
  expect(news).toMatchObject([{ code: 'signed', values: { to: 'ann', bids: 2 } }]);
});

test.each([[['ann', 'bob']], [['bob', 'ann']]])(
  'a tie goes to the club lower in the table, whoever bid first: %j',
  (clubs) => {
    const sealed = clubs.reduce((now, club) => bid(now, club, cheap.id, cheap.price), world);
    const lower = tablesOfWorld(world)[0].findLast(({ entrant }) => clubs.includes(entrant))?.entrant;
    expect(ownerOf(openBids(sealed, TUNING).world, cheap.id)).toBe(lower);
  },
);

test('a sealed bid changes nothing that another manager can see', () => {
  const sealed = bid(world, 'ann', cheap.id, cheap.price);
  expect(sealed.clubs).toBe(world.clubs);
  expect(marketOf(sealed, 'bob', TUNING)).toEqual(marketOf(world, 'bob', TUNING));
  expect(JSON.stringify(squadViewOf(sealed, 'ann', 'bob', TUNING))).not.toMatch(/hype|"potential":\d/);
});

test('a bid holds its money against other bids and the club’s own deals, until it is withdrawn', () => {
  const held = bid(withCashOf(world, 'ann', 50_000), 'ann', cheap.id, 50_000);
  const build = (now) => makeClubDeal(now, 'ann', { type: 'build', building: 'fan-zone', level: 1 }, TUNING);
  expect(refusalOf(() => bid(held, 'ann', other.id, other.price))).toContain('hold 50,000');
  expect(refusalOf(() => build(held))).toContain('another 4,000');
  expect(bid(held, 'ann', cheap.id, 49_000).market.bids).toMatchObject([{ fee: 49_000 }]);
  expect(cashOf(clubOf(build(withdrawBid(held, 'ann', cheap.id)).world, 'ann'))).toBe(46_000);
});

test('a long contract cannot be had at the short contract’s wage', () => {
  const order = { player: cheap.id, fee: cheap.price, seasons: 4, wage: 1 };
  const signed = openBids(placeBid(world, 'ann', order, TUNING), TUNING).world;
  expect(clubOf(signed, 'ann').contracts[cheap.id]).toMatchObject({ wage: cheap.wagesAsked[3], until: 4 });
});

test('a bid that is low, stale, unaffordable, over the cap or for an impossible contract is refused', () => {
  const ann = clubOf(world, 'ann');
  const [{ id }] = ann.players;
  const wage = ann.contracts[id].wage + TUNING.careers.contracts.cap.usual - wageBillOf(ann);
  const atCap = withClub(world, withContract(ann, id, { wage }));
  expect(refusalOf(() => bid(world, 'ann', cheap.id, cheap.price - 1))).toContain('at least');
  expect(refusalOf(() => bid(world, 'ann', cheap.id, Number.NaN))).toContain('whole sum');
  expect(refusalOf(() => bid(world, 'bob', id, 1e6))).toContain('no longer on the market');
  expect(refusalOf(() => bid(world, 'ann', cheap.id, 1e9))).toContain('To afford that');
  expect(refusalOf(() => bid(atCap, 'ann', cheap.id, cheap.price))).toContain('over the cap');
  expect(refusalOf(() => bid(world, 'ann', cheap.id, cheap.price, 5))).toContain('from 1 to 4');
});

test('a listed player’s fee goes to his club, and taking him off the list drops the bids', () => {
  const player = idsByRating(world, 'bob')[15];
  const price = worthOf(world, 'bob', player);
  const sealed = bid(listPlayer(world, 'bob', { player, price }, TUNING), 'ann', player, price);
  expect(cashOf(clubOf(openBids(sealed, TUNING).world, 'bob'))).toBe(cashOf(clubOf(world, 'bob')) + price);
  expect(unlistPlayer(sealed, 'bob', player).market.bids).toEqual([]);
});

test('a club cannot list so many that it could be left short, nor its last goalkeeper', () => {
  const { players } = clubOf(world, 'ann');
  const listAll = (list) =>
    list.reduce((now, { id }) => listPlayer(now, 'ann', { player: id, price: worthOf(now, 'ann', id) }, TUNING), world);
  expect(refusalOf(() => listAll(players.slice(1, 7)))).toContain('at least 18');
  expect(refusalOf(() => listAll(players.filter(({ positions }) => positions[0] === 'GK')))).toContain(
    'only goalkeeper',
  );
});
