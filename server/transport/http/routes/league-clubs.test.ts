import { afterAll, beforeAll, expect, test } from 'vitest';
import { Leagues } from '../../../../client/connection/leagues.ts';
import { callChecked as call, leagueOfTwo } from '../../../competitions/leagues/testing/league-of-two.ts';
import { eventually } from '../../../testing/eventually.ts';
import { startTestServer, type TestServer } from '../../../testing/servers.ts';

let server: TestServer;

beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

test('neither a sealed bid nor a shortlist changes what the organiser can read, and a bid is opened once when the round ends', async () => {
  const { ann, bob, id, club, view, ready } = await leagueOfTwo(server.url, { wageCap: 'loose' });
  const readByAnn = async () => [
    await view(),
    await call(ann, 'GET /api/leagues/:id/market', { id }),
    await call(ann, 'GET /api/leagues/:id/clubs/:club', { id, club }),
    await call(ann, 'GET /api/leagues/:id/players', { id }),
    await call(ann, 'GET /api/leagues/:id/club', { id }),
    await call(ann, 'GET /api/leagues/:id/inbox', { id }),
    await call(ann, 'GET /api/leagues/:id/news', { id }),
    await call(ann, 'GET /api/leagues/:id/history', { id }),
    await call(ann, 'GET /api/me/leagues'),
    (await ann.request('GET', '/api/account/export')).leagues,
  ];
  const live = new Leagues(ann).follow(id);
  await live.until(() => true);
  const before = await readByAnn();
  const { id: player, price } = before[1].players.find((each) => each.club === null);
  const bid = (body) => call(bob, 'POST /api/leagues/:id/bids', { id, body: { player, fee: price, ...body } });
  await expect(bid({ fee: 1e9 })).rejects.toMatchObject({ code: 'cannot-afford' });
  await bid();
  expect((await call(bob, 'DELETE /api/leagues/:id/bids/:player', { id, player })).bids).toEqual([]);
  for (const _ of [1, 2]) expect((await bid({ round: 0 })).bids).toMatchObject([{ player, fee: price }]);
  expect((await call(bob, 'GET /api/leagues/:id/club', { id })).held.cash).toBe(price);
  for (const _ of [1, 2]) await call(bob, 'PUT /api/leagues/:id/shortlist/:player', { id, player });
  expect((await call(bob, 'GET /api/leagues/:id/market', { id })).shortlist).toEqual([player]);
  expect(await readByAnn()).toEqual(before);
  await live.say('Anything?');
  expect((await live.until(({ chat }) => chat.length > 0)).league).toEqual(before[0]);
  live.close();

  await ready(0);
  await eventually('the round to end', async () => (await view()).round === 1);
  const { opened } = await call(ann, 'GET /api/leagues/:id/market', { id });
  expect(opened.find((auction) => auction.player === player).bids.filter((each) => each.club === club)).toEqual([
    { club, fee: price },
  ]);
  for (const late of [
    () => bid({ round: 0 }),
    () => bob.call('DELETE /api/leagues/:id/bids/:player', { id, player, query: { round: '0' } }),
    () => bob.call('POST /api/leagues/:id/market/deals', { id, body: { type: 'cancel', trade: 1, round: 0 } }),
  ]) {
    await expect(late()).rejects.toMatchObject({ code: 'too-late' });
  }
  await call(bob, 'DELETE /api/leagues/:id/shortlist/:player', { id, player });
  expect((await call(bob, 'GET /api/leagues/:id/market', { id })).shortlist).toEqual([]);
});

test('a manager restyles their club, and renames and lists only their own players', async () => {
  const { ann, bob, id, club, view } = await leagueOfTwo(server.url);
  const { players, identity } = await call(bob, 'GET /api/leagues/:id/club', { id });
  const { id: player, value } = players.findLast(({ positions }) => positions[0] !== 'GK');
  const rename = (who) => call(who, 'PATCH /api/leagues/:id/players/:player', { id, player, body: { name: 'Zé' } });
  await expect(rename(ann)).rejects.toMatchObject({ status: expect.toSatisfy((status) => status < 500) });
  await rename(bob);
  expect(await call(ann, 'GET /api/leagues/:id/players/:player', { id, player })).toMatchObject({ name: 'Zé', club });
  const market = await call(bob, 'POST /api/leagues/:id/market/deals', {
    id,
    body: { type: 'list', player, price: value },
  });
  expect(market.players).toContainEqual(expect.objectContaining({ id: player, club, price: value }));

  const restyle = (name) => call(bob, 'PUT /api/leagues/:id/club/identity', { id, body: { ...identity, name } });
  await expect(restyle((await view()).clubs[0].name)).rejects.toMatchObject({ code: 'taken' });
  expect((await restyle('Bob Rovers')).identity.name).toBe('Bob Rovers');
  expect((await view()).clubs[1].name).toBe('Bob Rovers');
});
