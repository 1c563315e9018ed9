import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Dugout } from '../../../../client/connection/index.ts';
import { Leagues } from '../../../../client/connection/leagues.ts';
import { callChecked as call, leagueOfTwo } from '../../../competitions/leagues/testing/league-of-two.ts';
import { eventually } from '../../../testing/eventually.ts';
import { command, guest } from '../../../testing/players.ts';
import { startTestServer, type TestServer } from '../../../testing/servers.ts';

const DAY_MS = 86_400_000;
let server: TestServer;

beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const fixtureOf = ({ fixtures, round }, club) =>
  fixtures.find((each) => each.round === round && [each.home, each.away].includes(club));

test('a season is played, an open page follows it into the next, and its pages fit their schemas', async () => {
  const { ann, bob, id, club, view, ready } = await leagueOfTwo(server.url);
  const live = new Leagues(bob).follow(id);
  for (const round of [0, 1, 2]) {
    await live.until(({ league }) => league.round === round);
    await ready(round);
  }
  await live.until(({ league }) => league.season === 2);
  // A first look in a round changes the league, so Bob has his before the two views are compared.
  await new Leagues(bob).view(id);
  const latest = await view();
  const seen = await live.until(({ league }) => league.revision === latest.revision);
  expect(seen.league).toEqual(latest);
  expect(seen.inviteUrl).toContain(`/league/${id}?invite=`);
  live.close();

  const { seasons } = await call(ann, 'GET /api/leagues/:id/history', { id });
  const past = await call(ann, 'GET /api/leagues/:id/seasons/:season', { id, season: '1' });
  expect(seasons).toMatchObject([{ season: 1, champion: past.tables[0][0].club }]);
  const manager = (await bob.me()).id;
  expect(await call(ann, 'GET /api/leagues/:id/managers/:manager', { id, manager })).toMatchObject({ played: 3, club });
  expect((await call(ann, 'GET /api/leagues/:id/clubs/:club', { id, club })).seasons).toMatchObject([
    { managerId: manager },
  ]);
  expect((await call(bob, 'GET /api/me/leagues')).leagues).toMatchObject([{ id, season: 2, next: { round: 0 } }]);
  const { news } = await call(ann, 'GET /api/leagues/:id/news', { id, query: { before: '4' } });
  expect(news.map(({ event }) => event.type)).toEqual(['started', 'joined', 'joined']);
  const { matchId } = fixtureOf({ ...past, round: 0 }, club);
  expect(await bob.exportMatch(matchId)).toMatchObject({ id: matchId });
  await expect(ann.call('GET /api/leagues/:id/seasons/:season', { id, season: 'x' })).rejects.toMatchObject({
    status: 404,
  });
});

describe('a plan that is left', () => {
  test('is played, and reaches nobody else, not even whoever gets the club', async () => {
    const { ann, bob, id, club, view, ready } = await leagueOfTwo(server.url, { paceMs: 60_000 });
    const { team, plan: whose } = await call(bob, 'GET /api/leagues/:id/team', { id, query: { round: '0' } });
    const orders = [{ when: { fromMinute: 77 }, make: { levers: { tempo: 2 } } }];
    const plan = { ...team.plan, orders };
    const before = await view();
    for (const round of [0, null]) await new Leagues(bob).leavePlan(id, { round, plan });
    expect([whose, await view()]).toEqual(['assistant', before]);
    expect((await call(bob, 'GET /api/leagues/:id/me', { id })).plans).toEqual([null, 0]);
    expect((await call(ann, 'GET /api/leagues/:id/me', { id })).plans).toEqual([]);

    await ready(0);
    const { matchId } = fixtureOf(await view(), club);
    expect((await bob.bench(matchId)).desk.plan.orders).toEqual(orders);
    expect(await bob.card(matchId)).toMatchObject({ status: 'live', leagueId: id });
    await expect(new Leagues(bob).leavePlan(id, { round: 0, plan })).rejects.toMatchObject({ code: 'too-late' });

    const { invite } = await call(ann, 'POST /api/leagues/:id/clubs/:club/link', { id, club });
    const spy = await guest(server.url, 'Spy');
    for (const _ of [1, 2]) expect(await new Leagues(spy).join(id, { invite })).toBe(club);
    await expect(new Leagues(await guest(server.url)).join(id, { invite })).rejects.toMatchObject({ status: 403 });
    expect((await eventually('the side to change hands', () => spy.bench(matchId))).desk.plan.orders).toEqual([]);
    expect(await new Leagues(spy).team(id, 1)).toMatchObject({ plan: 'assistant' });
    await expect(command(spy, matchId, { type: 'concede' })).rejects.toMatchObject({ code: 'taken-over' });
  });

  test('is refused if it could never be played', async () => {
    const { bob, id } = await leagueOfTwo(server.url);
    const { plan } = (await new Leagues(bob).team(id)).team;
    const withBall = { ...plan.withBall, players: plan.withBall.players.with(3, 'nobody') };
    await expect(new Leagues(bob).leavePlan(id, { round: 1, plan: { ...plan, withBall } })).rejects.toMatchObject({
      code: 'unknown-player',
    });
  });
});

test('the calendar feed follows a postponement, and keeps names as text', async () => {
  const { ann, bob, id, view } = await leagueOfTwo(server.url, {
    name: 'A;B,C',
    schedule: { type: 'deadline', everyMs: DAY_MS },
  });
  const { calendarUrl } = await call(bob, 'GET /api/leagues/:id/me', { id });
  const read = async (field) =>
    (await (await fetch(calendarUrl)).text()).replaceAll('\r\n ', '').match(new RegExp(`(?<=^${field}:).*`, 'gm'));
  const stamp = (at) => new Date(at).toISOString().replace(/[-:]|\.\d+/g, '');
  const [ids, { rounds }] = [await read('UID'), await view()];
  expect(await read('DTSTART')).toEqual(rounds.map(({ at }) => stamp(at)));
  expect(await read('TRIGGER')).toEqual(rounds.map(() => '-PT15M'));
  expect(await read('DESCRIPTION')).toContain('A\\;B\\,C\\, season 1\\, round 1');

  const postpone = { type: 'postpone', round: 0, to: rounds[0].at + 3 * DAY_MS };
  await expect(new Leagues(bob).command(id, postpone)).rejects.toMatchObject({ status: 403 });
  await new Leagues(ann).command(id, postpone);
  expect([await read('UID'), await read('DTSTART')]).toEqual([ids, rounds.map(({ at }) => stamp(at + 3 * DAY_MS))]);
  expect((await view()).news[0]).toMatchObject({ by: (await ann.me()).id, event: { type: 'postponed' } });
});

test('the board lasts, is heard at once, and takes a line once', async () => {
  const { ann, bob, id } = await leagueOfTwo(server.url);
  const live = new Leagues(ann).follow(id);
  await live.until(() => true);
  await live.say('First');
  for (let line = 0; line < 52; line++) {
    await bob.call('POST /api/leagues/:id/board', { id, body: { text: `Line ${line}`, id: `${Math.min(line, 50)}` } });
  }
  await live.until(({ chat }) => chat.at(-1)?.text === 'Line 50');
  live.close();
  const { next } = await call(ann, 'GET /api/leagues/:id/board', { id, query: {} });
  const older = () => call(ann, 'GET /api/leagues/:id/board', { id, query: { before: `${next}` } });
  const { lines } = await older();
  expect(lines.map(({ text }) => text)).toEqual(['First', 'Line 0']);

  const remove = (who, line) => who.call('DELETE /api/leagues/:id/board/:line', { id, line: `${line.id}` });
  await expect(remove(bob, lines[0])).rejects.toMatchObject({ status: 403 });
  await remove(ann, lines[1]);
  expect((await older()).lines).toEqual([lines[0]]);
  const post = (await guest(server.url)).call('POST /api/leagues/:id/board', { id, body: { text: 'Hello' } });
  await expect(post).rejects.toMatchObject({ status: 403 });
});

test('squads are drafted, with the auto-pick for whoever is away', async () => {
  const { ann, bob, id, club, view } = await leagueOfTwo(server.url, {
    squads: 'draft',
    draft: { stars: 1, pickMs: DAY_MS },
  });
  await new Leagues(ann).command(id, { type: 'remove', managerId: (await ann.me()).id });
  const { draft } = await view();
  const { players } = await call(bob, 'GET /api/leagues/:id/pool', { id });
  const star = players.find((player) => !draft.picks.includes(player.id));
  for (const _ of [1, 2]) await bob.call('POST /api/leagues/:id/picks', { id, body: { player: star.id } });
  expect(await view()).toMatchObject({ status: 'running', draft: null });
  expect(fixtureOf(await view(), club)).toBeDefined();
  expect((await new Leagues(bob).team(id)).team.players.map(({ name }) => name)).toContain(star.name);
});

test("a league's club plays a friendly, which leaves no mark", async () => {
  const { bob, id, view } = await leagueOfTwo(server.url, { squads: 'brought' });
  const state = async () => [
    await new Leagues(bob).team(id),
    (await bob.call('GET /api/club/details')).careers,
    await view(),
  ];
  const before = await state();
  const match = await bob.createMatch({ opponent: 'ai', squadId: `league-${id}`, paceMs: 10 });
  await command(bob, match.id, { type: 'ready' });
  await eventually('full time', async () => (await bob.card(match.id)).status === 'finished');
  const names = ({ players }) => players.map(({ name }) => name);
  expect(names((await bob.report(match.id)).teams[0])).toEqual(names(before[0].team));
  expect(await state()).toEqual(before);
});

test('the same key makes one league, and an impossible one gets a sentence', async () => {
  const ann = new Leagues(await guest(server.url));
  const order = { name: 'Career', size: 4, schedule: { type: 'ready' }, start: true, key: 'once' };
  const [first, second] = await Promise.all([ann.create(order), ann.create(order)]);
  expect([second, await ann.mine()]).toMatchObject([first, [{ status: 'running' }]]);
  const nights = { type: 'nights', days: ['thu'], time: '20:00', zone: 'Europe/London' };
  for (const [change, words] of [
    [{ size: 21 }, 'from 4 to 20 clubs'],
    [{ schedule: { ...nights, zone: 'Mars/Olympus' } }, 'time zone is not known'],
    [{ schedule: { ...nights, time: '24:00' } }, '24-hour clock'],
    [{ schedule: { ...nights, days: [] } }, 'at least one day'],
    [{ schedule: { type: 'deadline', everyMs: 999 } }, 'one second'],
    [{ squads: 'draft', size: 17 }, 'up to 16 clubs'],
  ]) {
    await expect(ann.create({ ...order, key: undefined, ...change })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(words),
    });
  }
});

test('an export holds the league, and deleting the accounts passes it on and then deletes it', async () => {
  const { ann, bob, id, club, view, ready } = await leagueOfTwo(server.url);
  await ready(0);
  const { matchId } = fixtureOf(await view(), club);
  await eventually('the round to end', async () => (await view()).round === 1);
  expect((await bob.request('GET', '/api/account/export')).leagues).toMatchObject([
    { id, club: { id: club }, record: { played: 1 } },
  ]);
  await expect(bob.exportMatch(matchId)).rejects.toMatchObject({ code: 'not-over' });

  await new Leagues(ann).command(id, { type: 'configure', paceMs: 60_000 });
  await ready(1);
  await Promise.all((await view()).fixtures.flatMap((each) => (each.matchId ? ann.report(each.matchId) : [])));
  await ann.request('POST', '/api/account/delete', {});
  const after = await new Leagues(bob).view(id);
  expect([after.organiser.name, JSON.stringify(after).includes('"Ann"')]).toEqual(['Bob', false]);
  await bob.request('POST', '/api/account/delete', {});
  const stranger = new Dugout(server.url);
  await expect(new Leagues(stranger).view(id)).rejects.toMatchObject({ status: 404 });
  await eventually('its matches to go', () =>
    stranger.card(matchId).then(
      () => false,
      ({ status }) => status === 404,
    ),
  );
});
