import { afterAll, beforeAll, expect, test } from 'vitest';
import { leagueOfTwo } from '../../../server/competitions/leagues/testing/league-of-two.ts';
import { startTestServer, type TestServer } from '../../../server/testing/servers.ts';
import type { MarketView, OwnClub } from '../../../shared/protocol/league-clubs.ts';
import { decisionsOf } from './decisions.ts';

let server: TestServer;
let club: OwnClub;
let market: MarketView;

beforeAll(async () => {
  server = await startTestServer();
  const { bob, id } = await leagueOfTwo(server.url, { wageCap: 'loose' });
  club = await bob.call('GET /api/leagues/:id/club', { id });
  market = await bob.call('GET /api/leagues/:id/market', { id });
  market.players = [{ ...club.players[0], id: 'star', club: null, rating: 25, price: 1 }];
}, 60_000);
afterAll(() => server.close());

const typesFor = (own: OwnClub, view = market, roundsLeft = 10) =>
  decisionsOf(own, view, roundsLeft).map(({ type }) => type);

test('nothing is suggested that needs cash which bids hold, or wages over the cap', () => {
  expect(typesFor(club)).toEqual(expect.arrayContaining(['bid', 'build']));
  expect(typesFor({ ...club, held: { ...club.held, cash: club.estate.stocks.cash } })).toEqual([]);
  expect(typesFor({ ...club, wageCap: club.wageBill })).not.toContain('bid');
});

test('a renewal is suggested only near the end of the season, since its wage starts at once', () => {
  const lastSeason = { ...market, season: 4 };
  expect(typesFor(club, lastSeason, 5)).not.toContain('renew');
  expect(typesFor(club, lastSeason, 4)).toContain('renew');
});

test('a trade is listed first, and only for a club whose answer is awaited', () => {
  const terms = { id: 1, give: [], take: [], cash: 0, roundsLeft: 3, approvals: [], lopsided: true };
  const isListed = (trade) => typesFor(club, { ...market, trades: [{ ...terms, ...trade }] })[0] === 'trade';
  expect(isListed({ status: 'offered', from: 'a', to: club.id })).toBe(true);
  expect(isListed({ status: 'offered', from: club.id, to: 'a' })).toBe(false);
  expect(isListed({ status: 'voting', from: 'a', to: 'b' })).toBe(true);
  expect(isListed({ status: 'voting', from: 'a', to: 'b', approvals: [club.id] })).toBe(false);
  expect(isListed({ status: 'voting', from: 'a', to: club.id })).toBe(false);
});
