import { createECDH } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../shared/durations.ts';
import { eventually } from '../testing/eventually.ts';
import { ATTENTION_LASTS_MS } from './attention.ts';
import { post } from './post.ts';
import { notify } from './queue.ts';
import { MOST_AT_ONCE, TIMEOUT_MS } from './requests.ts';
import { decrypt, startPushService } from './testing/push-service.ts';
import { subscribedLeague } from './testing/subscribed-league.ts';

async function setUp() {
  const served = await subscribedLeague({}, 1);
  const [to] = served.managers;
  const usual = { to, message: 'challenge.sent', path: '/', shownOn: ['/match/one'] };
  const queue = (name: string, more = {}) => {
    const notification = { ...usual, values: { name }, key: name, expiresAt: served.clock.date() + DAY_MS, ...more };
    return served.db.transaction().execute((trx) => notify(trx, [notification]));
  };
  const count = async (table) => (await served.db.selectFrom(table).selectAll().execute()).length;
  return { served, to, device: served.devices[0], queue, count };
}

function titlesOn(device) {
  return device.take().map(({ title }) => title);
}

test('the stand-in decrypts the example in RFC 8291', () => {
  const bytes = (text: string) => Buffer.from(text, 'base64url');
  const receiver = createECDH('prime256v1');
  receiver.setPrivateKey(bytes('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94'));
  const body = bytes(
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN',
  );
  expect(decrypt(body, receiver, bytes('BTBZMqHH6r4Tts7J_aSIgg'))).toBe('When I grow up, I want to be a watermelon');
});

test('each device gets a notification once, in its own language, unless that kind is off there', async () => {
  const { served, to, device, queue } = await setUp();
  const spanish = await served.subscribe(to, { language: 'es', muted: ['result'] });
  const muted = await served.subscribe(to, { muted: ['challenge'] });
  for (const _ of [1, 2]) {
    await queue('<b>Bo</b> {x}');
    await served.deliver();
  }
  expect(Number(device.requests[0].headers.ttl)).toBeCloseTo(DAY_MS / 1000, -1);
  expect([device, spanish, muted].map(titlesOn)).toEqual([
    ['<b>Bo</b> {x} has challenged you'],
    ['<b>Bo</b> {x} te ha retado'],
    [],
  ]);
});

test('a notification outlasts a restart, as do the keys, but not its own time or its truth', async () => {
  const { served, device, queue, count } = await setUp();
  await queue('Kept');
  await queue('Stale', { expiresAt: served.clock.date() + MINUTE_MS });
  await queue('Untrue', { premise: { type: 'open-challenge', matchId: 'called-off' } });
  await served.restartAfter(2 * MINUTE_MS);
  await served.deliver();
  await served.restartAfter(MINUTE_MS);
  await served.deliver();
  expect(titlesOn(device)).toEqual(['Kept has challenged you']);
  await served.restartAfter(DAY_MS);
  await served.deliver();
  expect(await count('notifications')).toBe(0);
});

test('nobody is notified of what they are looking at', async () => {
  const { served, to, device, queue } = await setUp();
  async function isSent(name: string, page: string, looking: boolean, afterMs = 0) {
    served.app.attention.report({ managerId: to, page, looking });
    await served.clock.run(afterMs);
    await queue(name);
    await served.deliver();
    return device.take().length === 1;
  }
  expect(await isSent('Home', '/', true)).toBe(false);
  expect(await isSent('Elsewhere', '/match/two', true)).toBe(true);
  expect(await isSent('There', '/match/one', true)).toBe(false);
  expect(await isSent('Another tab was hidden', '/match/two', false)).toBe(false);
  expect(await isSent('Hidden', '/match/one', false)).toBe(true);
  expect(await isSent('Silent', '/match/one', true, ATTENTION_LASTS_MS)).toBe(true);
});

test('a busy service is asked again when it says, a refusal or a redirect is final, and a dead subscription goes', async () => {
  const { served, to, device, queue, count } = await setUp();
  const [refusing, moved, expired, unknown] = await Promise.all([1, 2, 3, 4].map(() => served.subscribe(to)));
  device.answers.push([503], [429, { 'retry-after': '60' }]);
  refusing.answers.push([403]);
  moved.answers.push([307, { location: `${served.service.url}/elsewhere` }]);
  expired.answers.push([410]);
  unknown.answers.push([404]);
  await queue('Bo');
  await served.deliver(55_000);
  expect([device.requests.length, await count('push_subscriptions')]).toEqual([2, 3]);
  await served.deliver(150_000);
  expect([device, refusing, moved, expired, unknown].map(({ requests }) => requests.length)).toEqual([3, 1, 1, 1, 1]);
  expect(new Set(device.requests.map(({ headers }) => headers.authorization)).size).toBe(1);
});

test('a message for a service that cannot be reached has certainly not been taken', async () => {
  const service = await startPushService();
  const subscription = service.device('');
  service.close();
  const sent = { subscription, message: { tag: '' }, authorization: '', keepMs: 0, signal: undefined };
  expect(await post(sent)).toMatchObject({ type: 'try-again', detail: 'ECONNREFUSED' });
});

test('a service that never answers gets a bounded number of requests, each once, and holds up nothing', async () => {
  const { served, to, device, queue } = await setUp();
  const slow = await served.subscribe(to, { at: 'slow' });
  const total = MOST_AT_ONCE + 4;
  slow.answers.push(...Array(total).fill(['never']));
  for (let sent = 1; sent <= total; sent++) {
    await queue(`Friend ${sent}`);
    if (sent % 10 > 0) continue;
    await served.clock.run(1000);
    await eventually('the other service has them', () => device.requests.length === sent);
  }
  await served.ready(served.managers[0], { playOut: true });
  await served.clock.run(5000);
  expect((await served.view()).round).toBe(1);
  await eventually('the slow service is full', () => slow.requests.length >= MOST_AT_ONCE);
  expect(slow.requests).toHaveLength(MOST_AT_ONCE);

  await served.clock.run(TIMEOUT_MS - 5000);
  const challenges = () => slow.requests.map(({ message }) => message.title).filter((title) => /Friend/.test(title));
  await served.clock.run(1000);
  await eventually('the rest have had their turn', () => challenges().length === total);
  await served.restartAfter(0);
  await served.deliver(10_000);
  expect([challenges().length, new Set(challenges()).size]).toEqual([total, total]);
});
