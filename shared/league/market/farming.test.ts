import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../testing/refusal-of.ts';
import { placeComputerBids } from '../computer/buying.ts';
import { tradeRefusal } from '../computer/trading.ts';
import { handOver } from '../entries.ts';
import { cashOf } from '../money.ts';
import { ageWorld } from '../players/ageing.ts';
import { idsByRating, ownerOf, withCashOf, worthOf } from '../testing/market.ts';
import { afterRound, newWorld, TUNING } from '../testing/worlds.ts';
import { marketOf } from '../views.ts';
import { clubOf, withClub } from '../world.ts';
import { placeBid } from './bids.ts';
import { releasePlayer, renewContract, setLetGo, withContract } from './contracts.ts';
import { contractWorthOf, fairPriceOf, tradePriceOf } from './fairness.ts';
import { listPlayer } from './listings.ts';
import { withMarket } from './moves.ts';
import { openBids } from './open-bids.ts';
import { settleTrades } from './settle-trades.ts';
import { acceptTrade, cancelTrade, offerTrade, tradesSeenBy, voteOnTrade } from './trades.ts';

const world = withMarket(withCashOf(newWorld({}, ['ann', 'bob']), 'ann', 1e6), { listings: [] });
const offer = (now, to, terms) => offerTrade(now, 'ann', { to, give: [], take: [], cash: 0, ...terms }, TUNING);
const settled = (now) => settleTrades(now, TUNING).world;

describe('deals with the computer make nothing from nothing', () => {
  test('a free agent costs his value, and cannot be sold on for a season', () => {
    const { id, price, value } = marketOf(world, null, TUNING).findLast(({ club }) => club === null);
    const signed = openBids(placeBid(world, 'ann', { player: id, fee: price }, TUNING), TUNING).world;
    expect(price).toBe(value);
    expect(refusalOf(() => listPlayer(signed, 'ann', { player: id, price }, TUNING))).toContain('in 10 rounds');
    expect(refusalOf(() => offer(signed, 'c1', { give: [id], cash: -1 }))).toContain('in 10 rounds');
  });

  test('it bids for a person’s star, but never more than he is worth', () => {
    const [player] = idsByRating(world, 'ann');
    const value = worthOf(world, 'ann', player);
    const rich = ['c1', 'c2', 'c3', 'c4'].reduce(
      (now, id) => withCashOf(now, id, 1e7),
      withMarket(world, { freeAgents: [] }),
    );
    const feesAt = (price) =>
      placeComputerBids(listPlayer(rich, 'ann', { player, price }, TUNING), TUNING)
        .market.bids.filter((bid) => bid.player === player)
        .map(({ fee }) => fee);
    expect(new Set(feesAt(value))).toEqual(new Set([value]));
    expect(feesAt(value + 1)).toEqual([]);
  });

  test('it parts with a star only for well over his value, and says how much more it wants', () => {
    const [star] = idsByRating(world, 'c1');
    const value = worthOf(world, 'c1', star);
    const more = Number(
      refusalOf(() => offer(world, 'c1', { take: [star], cash: value }))
        .match(/another ([\d,]+)/)[1]
        .replaceAll(',', ''),
    );
    expect(more).toBeGreaterThan(value / 2);
    expect(ownerOf(settled(offer(world, 'c1', { take: [star], cash: value + more })), star)).toBe('ann');
  });

  test('it charges for a cheap contract, and pays nothing for one', () => {
    const [id] = idsByRating(world, 'c1').slice(10);
    const moreAt = (wage) => {
      const now = withClub(world, withContract(clubOf(world, 'c1'), id, { wage, until: 1 }));
      return tradeRefusal(now, { from: 'ann', to: 'c1', give: [], take: [id], cash: 0 }, TUNING).values.more;
    };
    expect(moreAt(400) - moreAt(500)).toBe(100 * 10);
    const [star] = idsByRating(world, 'ann');
    const sale = { from: 'ann', to: 'c1', give: [star], take: [], cash: -worthOf(world, 'ann', star) };
    const cheap = withClub(withCashOf(world, 'c1', 1e7), withContract(clubOf(world, 'ann'), star, { wage: 400 }));
    expect(tradeRefusal(cheap, sale, TUNING).reason).toBe('declined.price');
  });

  test('it takes no heap of reserves for a star', () => {
    const terms = { give: idsByRating(world, 'ann').slice(-3), take: idsByRating(world, 'c1').slice(0, 1) };
    expect(refusalOf(() => offer(world, 'c1', terms))).toMatch(/no need of|would agree for/);
  });
});

test('a star who goes free costs what he is worth, and releasing him costs too', () => {
  const [star] = idsByRating(world, 'ann');
  const freed = releasePlayer(world, 'ann', star, TUNING).world;
  expect(marketOf(freed, null, TUNING).find(({ id }) => id === star)?.price).toBe(worthOf(world, 'ann', star));
  expect(cashOf(clubOf(freed, 'ann'))).toBeLessThan(1e6);
});

test('a contract is renewed only in its last season, and once', () => {
  const [player] = Object.entries(clubOf(world, 'ann').contracts).find(([, { until }]) => until === 1);
  const renewed = renewContract(world, 'ann', { player, seasons: 2 }, TUNING);
  expect(clubOf(renewed, 'ann').contracts[player].until).toBe(3);
  expect(refusalOf(() => renewContract(renewed, 'ann', { player, seasons: 2 }, TUNING))).toContain('until season 3');
});

describe('a second account', () => {
  test('cannot give its star away, list him for nothing, or pay a fortune for a reserve', () => {
    const [star] = idsByRating(world, 'bob');
    const reserve = idsByRating(world, 'bob')[20];
    const listed = listPlayer(world, 'bob', { player: reserve, price: worthOf(world, 'bob', reserve) }, TUNING);
    expect(refusalOf(() => offer(world, 'bob', { take: [star] }))).toContain('favours one club too much');
    expect(refusalOf(() => listPlayer(world, 'bob', { player: star, price: 1 }, TUNING))).toContain('You can ask');
    expect(refusalOf(() => placeBid(listed, 'ann', { player: reserve, fee: 5e5 }, TUNING))).toContain('at most');
  });

  test('cannot pass a star on for his bare value, by a trade or through the list', () => {
    const [star] = idsByRating(world, 'bob');
    const value = worthOf(world, 'bob', star);
    const listed = listPlayer(world, 'bob', { player: star, price: value }, TUNING);
    const { price } = marketOf(listed, 'ann', TUNING).find(({ id }) => id === star);
    expect(refusalOf(() => offer(world, 'bob', { take: [star], cash: value }))).toContain('favours one club too much');
    expect(refusalOf(() => placeBid(listed, 'ann', { player: star, fee: price - 1 }, TUNING))).toContain('A fair bid');
    expect(price).toBeGreaterThan(1.25 * value);
    expect(ownerOf(openBids(placeBid(listed, 'ann', { player: star, fee: price }, TUNING), TUNING).world, star)).toBe(
      'ann',
    );
  });

  test('cannot release its star for the other to sign at his bare value', () => {
    const [star] = idsByRating(world, 'bob');
    const fee = fairPriceOf(world, clubOf(world, 'bob'), star, TUNING.careers);
    const freed = releasePlayer(world, 'bob', star, TUNING).world;
    expect(fee).toBeGreaterThan(2 * worthOf(world, 'bob', star));
    expect(marketOf(freed, 'ann', TUNING).find(({ id }) => id === star).price).toBe(fee);
    expect(refusalOf(() => placeBid(freed, 'ann', { player: star, fee: fee - 1 }, TUNING))).toContain('at least');
    expect(ownerOf(openBids(placeBid(freed, 'ann', { player: star, fee }, TUNING), TUNING).world, star)).toBe('ann');
  });

  test('cannot release its star as a season ends, for the other to sign cheaply in the next', () => {
    const [star] = idsByRating(world, 'bob');
    const aged = ageWorld(releasePlayer(world, 'bob', star, TUNING).world, TUNING).world;
    const { price, value } = marketOf(aged, 'ann', TUNING).find(({ id }) => id === star);
    expect(price).toBeGreaterThan(2 * value);
  });

  test('cannot leave the computer with orders to let its star go', () => {
    const [star] = idsByRating(world, 'bob');
    const left = handOver(setLetGo(world, 'bob', star, true), 'bob', { human: false });
    expect(clubOf(left, 'bob').contracts[star].letGo).toBe(false);
  });

  test('cannot take on an overpaid player at the price of a well-paid one', () => {
    const id = idsByRating(world, 'ann')[20];
    const burdened = withClub(world, withContract(clubOf(world, 'ann'), id, { wage: 5000, until: 3 }));
    const cash = -worthOf(world, 'ann', id);
    const burden = contractWorthOf(burdened, clubOf(burdened, 'ann'), id, TUNING.careers);
    expect(refusalOf(() => offer(burdened, 'bob', { give: [id], cash }))).toContain('too much');
    expect(offer(burdened, 'bob', { give: [id], cash: cash - burden }).market.trades).toHaveLength(1);
  });

  test('cannot deal with the first more than twice in a season, even at fair prices', () => {
    const reserves = idsByRating(world, 'bob').slice(12, 17);
    const terms = (id) => ({ take: [id], cash: tradePriceOf(world, clubOf(world, 'bob'), id, TUNING.careers) });
    const agreed = reserves
      .slice(0, 4)
      .reduce((now, id, at) => acceptTrade(offer(now, 'bob', terms(id)), 'bob', at + 1, TUNING).world, world);
    const made = settled(agreed);
    expect(reserves.map((id) => ownerOf(made, id))).toEqual(['ann', 'ann', 'bob', 'bob', 'bob']);
    expect(refusalOf(() => offer(made, 'bob', terms(reserves[4])))).toContain('2 deals a season');
    const listing = { player: reserves[4], price: worthOf(world, 'bob', reserves[4]) };
    const listed = listPlayer(made, 'bob', listing, TUNING);
    expect(refusalOf(() => placeBid(listed, 'ann', { player: listing.player, fee: listing.price }, TUNING))).toContain(
      '2 deals',
    );
  });

  test('cannot add small favours up to a large one', () => {
    const player = idsByRating(world, 'bob')[12];
    const terms = { take: [player], cash: tradePriceOf(world, clubOf(world, 'bob'), player, TUNING.careers) - 1000 };
    const once = settled(acceptTrade(offer(world, 'bob', terms), 'bob', 1, TUNING).world);
    expect(once.market.favours).toEqual({ ann: 1000, bob: -1000 });
    const usedUp = {
      ...world,
      market: { ...world.market, favours: { ann: 10 * TUNING.careers.market.favours - 999 } },
    };
    expect(refusalOf(() => offer(usedUp, 'bob', terms))).toContain('favours one club too much');
  });
});

describe('a lopsided trade among friends', () => {
  const friends = newWorld({}, ['ann', 'bob', 'cat', 'dan']);
  const [star] = idsByRating(friends, 'bob');
  const offered = offer(friends, 'bob', { take: [star] });
  const voting = acceptTrade(offered, 'bob', 1, TUNING).world;

  test('is private until both agree, and the same offer twice is one', () => {
    expect([offered, voting].map((now) => tradesSeenBy(now, 'cat').length)).toEqual([0, 1]);
    expect(offer(offered, 'bob', { take: [star] })).toBe(offered);
    expect(refusalOf(() => acceptTrade(offered, 'ann', 1, TUNING))).toContain('not yours');
    expect(refusalOf(() => acceptTrade(cancelTrade(offered, 'ann', 1), 'bob', 1, TUNING))).toContain('no longer');
  });

  test('is made only if most of the other people approve', () => {
    const half = voteOnTrade(voteOnTrade(voting, 'cat', 1, true), 'cat', 1, true);
    expect(refusalOf(() => voteOnTrade(voting, 'ann', 1, true))).toContain('no vote');
    expect(ownerOf(settled(half), star)).toBe('bob');
    expect(settled(settled(settled(half))).market.trades).toEqual([]);
    expect(ownerOf(afterRound(voteOnTrade(half, 'dan', 1, true)).world, star)).toBe('ann');
  });
});
