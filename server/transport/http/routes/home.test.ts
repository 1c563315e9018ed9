import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { callChecked } from '../../../competitions/leagues/testing/league-of-two.ts';
import { challenge, finished, guest } from '../../../testing/players.ts';
import { startTestServer, type TestServer } from '../../../testing/servers.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const homeOf = (manager) => callChecked(manager, 'GET /api/me/home');
const send = async (from, to) => callChecked(from, 'POST /api/challenges', { body: { opponent: (await to.me()).id } });

test('a missed match stays hidden when its play is fetched, and not when its page is opened', async () => {
  const { id, home, away, kickOff } = await challenge(server.url);
  await kickOff();
  await finished(home, id);
  expect((await homeOf(away)).missed).toMatchObject([{ id, side: 'away', opponent: { name: 'Ann' } }]);
  await away.report(id);
  expect((await homeOf(away)).missed).toHaveLength(1);
  await away.call('POST /api/matches/:id/seat', { id });
  expect((await homeOf(away)).missed).toEqual([]);
  expect(await home.headToHead()).toMatchObject([{ online: true }]);
});

test('two who have played have one open challenge at most, and one who is declined must wait to send another', async () => {
  const { id: played, home: ann, away: bob, kickOff } = await challenge(server.url);
  const stranger = await guest(server.url, 'Cy');
  await expect(send(ann, bob)).rejects.toMatchObject({ code: 'not-played' });
  await kickOff();
  await finished(ann, played);
  for (const other of [stranger, ann]) await expect(send(ann, other)).rejects.toMatchObject({ code: 'not-played' });

  const [first, again] = await Promise.all([send(ann, bob), send(ann, bob)]);
  expect(again).toEqual(first);
  expect(await send(bob, ann)).toEqual({ ...first, theirs: true });
  expect((await homeOf(ann)).needs).toMatchObject([{ type: 'lobby', challenged: { name: 'Bob' } }]);
  expect((await homeOf(bob)).needs).toMatchObject([{ type: 'challenge', invite: first.invite }]);
  const waitingFor = async (who) => (await callChecked(who, 'GET /api/challenges')).challenges;
  expect([await waitingFor(ann), await waitingFor(bob)]).toEqual([[], (await homeOf(bob)).needs]);
  const decline = (who, id) => who.call('DELETE /api/challenges/:id', { id });
  await expect(decline(stranger, first.id)).rejects.toMatchObject({ code: 'not-challenged' });
  await decline(bob, first.id);
  expect(await homeOf(ann)).toMatchObject({ needs: [], news: [{ by: { name: 'Bob' }, event: { type: 'declined' } }] });
  await expect(ann.report(first.id)).rejects.toMatchObject({ message: 'Bob declined the challenge.' });
  await expect(send(ann, bob)).rejects.toMatchObject({ code: 'recently-declined', values: { name: 'Bob', hours: 24 } });

  const next = await send(bob, ann);
  expect(await send(ann, bob)).toEqual({ ...next, theirs: true });
  await ann.join(next.id, next.invite);
  await expect(decline(ann, next.id)).rejects.toMatchObject({ code: 'taken' });
  expect((await homeOf(ann)).needs).toMatchObject([{ type: 'lobby', challenged: null }]);
});
