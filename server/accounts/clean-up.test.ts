import { expect, test } from 'vitest';
import { issueToken } from '../identity/tokens.ts';
import { insertFixture } from '../matches/storage/rows.ts';
import { TestRuntime } from '../testing/test-runtime.ts';

test('a lobby that cannot be read holds up neither the other lobbies nor the rest of the clean-up', async () => {
  const runtime = await TestRuntime.open({ id: 'damaged' });
  const { db, clock, match } = runtime;
  await insertFixture(db, { ...match.fixture, id: 'sound', createdAt: match.fixture.createdAt + 1 });
  await runtime.app.close();
  await db.updateTable('setups').set({ teams: 'not JSON' }).where('match_id', '=', 'damaged').execute();
  const oldLease = { id: runtime.app.local.lease.id };
  clock.skip(8 * 86_400_000);
  await runtime.boot();
  await clock.run(1000);
  await runtime.app.close();
  expect(await db.selectFrom('matches').select('id').execute()).toEqual([{ id: 'damaged' }]);
  expect(await db.selectFrom('processes').select('id').execute()).not.toContainEqual(oldLease);
});

test("a claimed account's device that stays away for 400 days is signed out, and a guest's never is", async () => {
  const runtime = await TestRuntime.open();
  const { db, clock } = runtime;
  const { accounts } = runtime.app;
  const [guest, away] = [await accounts.createGuest('Ann'), await accounts.createGuest('Bob')];
  await db.insertInto('logins').values({ manager_id: away.managerId, username: 'bob', password_hash: '' }).execute();
  const inUse = await issueToken(db, away.managerId, clock.date());
  await runtime.app.close();
  clock.skip(10 * 86_400_000);
  await accounts.managerFor(inUse.token);
  clock.skip(399 * 86_400_000);
  await runtime.boot();
  await clock.run(1000);
  await runtime.app.close();
  const bearers = await Promise.all([guest, away, inUse].map(({ token }) => accounts.managerFor(token)));
  expect(bearers.map((manager) => manager?.name)).toEqual(['Ann', undefined, 'Bob']);
});
