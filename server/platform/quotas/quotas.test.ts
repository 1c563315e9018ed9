import { afterEach, beforeEach, expect, test } from 'vitest';
import type { NewCup } from '../../../shared/protocol/cups.ts';
import { person } from '../../competitions/testing/entrants.ts';
import { command } from '../../testing/players.ts';
import { startTestServer, type TestServer } from '../../testing/servers.ts';
import { deleteUnusedReservations, MOST_RUNNING } from './quotas.ts';

let server: TestServer;
beforeEach(async () => {
  server = await startTestServer({ DUGOUT_RATE_LIMITS: 'on' });
});
afterEach(() => server.close());

const KNOCKOUT: NewCup = { name: 'Cup', format: 'knockout', size: 64 };
const LONGEST: NewCup = { name: 'Cup', format: 'league', size: 64, legs: 2 };

const reasonOf = (request: Promise<unknown>) =>
  request.then(
    () => 'done',
    ({ reason }) => reason,
  );

test("a manager's cups and matches count together, until they end", async () => {
  const ann = await person(server.url, 'Ann');
  const cups = [];
  for (const size of [64, 64, 64, 2]) cups.push(await ann.cups.create({ ...KNOCKOUT, size }));
  expect(await reasonOf(ann.cups.create(KNOCKOUT))).toBe('too-many-running.manager');
  expect(await reasonOf(ann.cups.command(cups[3].id, { type: 'configure', size: 64 }))).toBe(
    'too-many-running.manager',
  );

  const lobbies = await Promise.all(Array.from({ length: 6 }, () => ann.createMatch({ opponent: 'ai' })));
  const kickOffs = [];
  for (const { id } of lobbies) kickOffs.push(await reasonOf(command(ann, id, { type: 'ready' })));
  expect(kickOffs.filter((reason) => reason === 'done')).toHaveLength(MOST_RUNNING.manager - 97);
  expect(await reasonOf(ann.quickMatch())).toBe('too-many-running.manager');

  await deleteUnusedReservations(server.app.db, Date.now() + 60_000);
  expect(await reasonOf(command(ann, lobbies[5].id, { type: 'ready' }))).toBe('too-many-running.manager');
  await ann.cups.command(cups[0].id, { type: 'cancel' });
  expect(await reasonOf(command(ann, lobbies[5].id, { type: 'ready' }))).toBe('done');
});

test('new guests do not get an address more running matches, and the address itself is not stored', async () => {
  const reasons = [];
  for (let count = 0; count < 17; count++)
    reasons.push(await reasonOf((await person(server.url, 'Ann')).cups.create(KNOCKOUT)));
  expect(reasons.lastIndexOf('done') + 1).toBe(Math.floor(MOST_RUNNING.address / 32));
  expect(reasons.at(-1)).toBe('too-many-running.address');
  expect(JSON.stringify(await server.app.db.selectFrom('reservations').selectAll().execute())).not.toContain('127.0');
});

test('what a cup will store counts when it is made, by manager and by address, and a refusal uses up nothing', async () => {
  const [ann, bob, cat] = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => person(server.url, name)));
  // Cancelling a cup frees its running matches, but gives no storage back.
  const make = ({ cups }) => reasonOf(cups.create(LONGEST).then(({ id }) => cups.command(id, { type: 'cancel' })));
  const eight = (each) => Array(8).fill(each);
  const reasons = [];
  for (const each of [...eight(ann), ann, ...eight(bob), cat]) reasons.push(await make(each));
  expect(reasons).toEqual([
    ...eight('done'),
    'rate-limited.storage',
    ...eight('done'),
    'rate-limited.storageByAddress',
  ]);
  for (const each of [ann, cat]) expect(await reasonOf(each.createMatch({ opponent: 'ai' }))).toBe('done');
});

test('once an address has stored its fill, every route to storage refuses it', async () => {
  const ann = await person(server.url, 'Ann');
  const { id } = await ann.createMatch({ opponent: 'ai' });
  const { desk, squad } = await ann.bench(id);
  for (const rate of ['storageByAddress', 'commandBytesByAddress'] as const) {
    await server.app.limits.spend(rate, '127.0.0.1', 1e9).catch(() => {});
  }
  const requests = [
    person(server.url, 'Bob'),
    ann.createMatch({ opponent: 'human' }),
    ann.quickMatch(),
    ann.cups.create({ ...KNOCKOUT, size: 2 }),
    ann.savePlan('Plan', desk.plan),
    ann.call('POST /api/squads', { body: { name: 'Squad', players: squad } }),
    command(ann, id, { type: 'instruct', levers: { tempo: 1 } }),
  ];
  for (const reason of await Promise.all(requests.map(reasonOf))) expect(reason).toMatch(/^rate-limited.\w+ByAddress$/);
});

test('64 friends behind one router can each host a cup of eight and play a match beside it', async () => {
  const evening = async () => {
    const friend = await person(server.url, 'Friend');
    await friend.cups.create({ name: 'Cup', format: 'league', size: 8, legs: 2 });
    await command(friend, (await friend.createMatch({ opponent: 'ai' })).id, { type: 'ready' });
  };
  expect(new Set(await Promise.all(Array.from({ length: 64 }, () => reasonOf(evening()))))).toEqual(new Set(['done']));
});
