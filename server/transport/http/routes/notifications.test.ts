import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ClubOffice } from '../../../../client/connection/club.ts';
import { Cups } from '../../../../client/connection/cups.ts';
import { Dugout } from '../../../../client/connection/index.ts';
import { MOST_SUBSCRIPTIONS } from '../../../notifications/subscriptions.ts';
import { startPushService } from '../../../notifications/testing/push-service.ts';
import { Vapid } from '../../../notifications/vapid.ts';
import { eventually } from '../../../testing/eventually.ts';
import { challenge, command, finished, guest } from '../../../testing/players.ts';
import { startTestServer } from '../../../testing/servers.ts';

const PASSWORD = 'four four two';
const service = await startPushService();
const server = await startTestServer({}, service.pushServiceOf);
afterAll(() => server.close().finally(service.close));

function save(who: Dugout, { endpoint, keys }, more = {}) {
  return who.call('PUT /api/me/push', { body: { endpoint, keys, ...more } });
}

async function subscribe(who: Dugout, more = {}) {
  const device = service.device((await who.call('GET /api/me/push')).publicKey);
  return Object.assign(device, await save(who, device, more));
}

async function storedIds(managerId: string) {
  const rows = server.app.db.selectFrom('push_subscriptions').select('id').where('manager_id', '=', managerId);
  return (await rows.execute()).map(({ id }) => id);
}

async function next(device) {
  await eventually('a notification', () => device.requests.length > 0);
  return device.requests.shift().message;
}

test('a friendly tells of a ready opponent, a missed result and a challenge; a cup of its time and its match', async () => {
  const { id, home: ann, away: bob } = await challenge(server.url);
  const [anns, bobs] = [await subscribe(ann, { muted: ['result', 'kick-off'] }), await subscribe(bob)];
  await command(ann, id, { type: 'play-without-me' });
  expect(await next(bobs)).toMatchObject({ kind: 'ready', title: 'Ann has picked a team', path: `/match/${id}` });
  await command(bob, id, { type: 'ready' });
  await finished(bob, id);
  expect(await next(bobs)).toMatchObject({ kind: 'result', path: `/highlights/${id}` });
  await server.app.challenges.send({ manager: await bob.me(), address: '' }, (await ann.me()).id);
  expect(await next(anns)).toMatchObject({ kind: 'challenge', title: 'Bob has challenged you' });

  const cups = new Cups(bob);
  const cup = await cups.create({ name: 'Pub Cup', format: 'knockout', size: 2, startAt: Date.now() + 600_000 });
  expect(await next(bobs)).toMatchObject({ kind: 'kick-off', path: `/cup/${cup.id}` });
  await cups.start(cup.id);
  expect(await next(bobs)).toMatchObject({
    title: 'Your match is starting',
    path: expect.stringMatching(/^\/match\//),
  });
  expect([anns.take(), bobs.take()]).toEqual([[], []]);
});

test('a server that is given no stand-in refuses one, and makes keys of its own that every process shares', async () => {
  const usual = await startTestServer();
  onTestFinished(usual.close);
  const ann = await guest(usual.url);
  const racing = [1, 2].map(() => new Vapid(usual.app.db, usual.app.clock).publicKey());
  const { publicKey } = await ann.call('GET /api/me/push');
  expect(await Promise.all(racing)).toEqual([publicKey, publicKey]);
  expect(publicKey).not.toBe(await server.app.vapid.publicKey());
  await expect(subscribe(ann)).rejects.toMatchObject({ status: 400, reason: 'invalid.push-service' });
});

test('a subscription needs a real key and time zone, and is its own manager’s to remove', async () => {
  const [ann, bob] = [await guest(server.url), await guest(server.url)];
  const device = await subscribe(ann);
  const offCurve = { ...device, keys: { ...device.keys, p256dh: `B${'A'.repeat(86)}` } };
  await expect(save(ann, offCurve)).rejects.toMatchObject({ reason: 'invalid.push-key' });
  await expect(save(ann, device, { timeZone: 'Mars/Base' })).rejects.toMatchObject({ reason: 'invalid.time-zone' });
  const isSubscribed = async () =>
    (await ann.call('POST /api/me/attention', { body: { page: '/', looking: false } })).subscribed;
  await bob.call('DELETE /api/me/push/:id', { id: device.id });
  expect(await isSubscribed()).toBe(true);
  await ann.call('DELETE /api/me/push/:id', { id: device.id });
  expect(await isSubscribed()).toBe(false);
});

test('a manager keeps only so many subscriptions, and a browser has only one manager', async () => {
  const [ann, bob] = [await guest(server.url), await guest(server.url)];
  const { id: annId } = await ann.me();
  for (let count = 0; count < MOST_SUBSCRIPTIONS; count++) await subscribe(ann);
  const latest = await subscribe(ann);
  expect(await save(ann, latest)).toEqual({ id: latest.id });
  expect(await storedIds(annId)).toHaveLength(MOST_SUBSCRIPTIONS);
  expect(await storedIds(annId)).toContain(latest.id);
  await save(bob, latest);
  expect(await storedIds(annId)).not.toContain(latest.id);
});

test('a subscription is exported without its secrets, and ends with its token or its account', async () => {
  const ann = await guest(server.url);
  const { id } = await ann.me();
  const office = new ClubOffice(ann);
  await office.claim('ann', PASSWORD);
  const signIn = async () =>
    new Dugout(server.url, (await new ClubOffice(new Dugout(server.url)).signIn('ann', PASSWORD)).token);
  const [phone, tablet] = [await signIn(), await signIn()];
  const own = await subscribe(ann, { timeZone: 'Europe/Madrid', muted: ['bids'] });
  await subscribe(phone);
  await subscribe(tablet);
  await phone.call('POST /api/account/sign-out');
  expect(await storedIds(id)).toHaveLength(2);
  await office.changePassword(PASSWORD, 'another password');
  expect(await storedIds(id)).toEqual([own.id]);
  expect((await ann.request('GET', '/api/account/export')).pushSubscriptions).toEqual([
    {
      service: new URL(service.url).host,
      language: 'en',
      timeZone: 'Europe/Madrid',
      muted: ['bids'],
      changedAt: expect.any(Number),
    },
  ]);
  await ann.call('POST /api/account/delete', { body: { password: 'another password' } });
  expect(await storedIds(id)).toEqual([]);
});
