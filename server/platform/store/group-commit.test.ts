import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../testing/servers.ts';
import { openDataFolder } from './embedded.ts';

test('a long transaction lets the event loop turn, and still has the store to itself', async () => {
  const folder = scratchFolder();
  const { db, close } = await openDataFolder(folder.path);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => close().finally(folder.remove).finally(now.mockRestore));
  const order: string[] = [];
  let other: Promise<unknown> | undefined;
  await db.transaction().execute(async (trx) => {
    setImmediate(() => {
      order.push('turn');
      other = sql`select 1`.execute(db).then(() => order.push('other'));
    });
    for (const at of [1, 50, 51]) {
      now.mockReturnValue(at);
      await sql`select 1`.execute(trx);
      order.push(`at ${at}`);
    }
  });
  await other;
  expect(order).toEqual(['at 1', 'turn', 'at 50', 'at 51', 'other']);
});

test('urgent writes go ahead of a queue of others, and each kind keeps its order', async () => {
  const folder = scratchFolder();
  const { db, urgentDb, close } = await openDataFolder(folder.path);
  onTestFinished(() => close().finally(folder.remove));
  const write = (store, name) => store.insertInto('server_values').values({ name, value: 'test' }).execute();
  let writes: Promise<unknown>[] = [];
  await db.transaction().execute(async () => {
    writes = [write(db, 'a'), write(db, 'b'), write(urgentDb, 'c'), write(db, 'd'), write(urgentDb, 'e')];
    await new Promise(setImmediate);
  });
  await Promise.all(writes);
  const rows = await db
    .selectFrom('server_values')
    .select('name')
    .where('value', '=', 'test')
    .orderBy(sql`rowid`)
    .execute();
  expect(rows.map(({ name }) => name).join('')).toBe('ceabd');
});

test('closing finishes the writes that are queued, and refuses any later one, urgent or not', async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const { db, urgentDb, close } = await openDataFolder(folder.path);
  const write = (store, name) => store.insertInto('server_values').values({ name, value: 'test' }).execute();
  await write(urgentDb, 'early');
  const closed = close();
  const queued = db.transaction().execute(async (trx) => {
    await new Promise(setImmediate);
    await write(trx, 'queued');
  });
  await Promise.all([closed, queued]);
  await expect(write(db, 'late')).rejects.toThrow('destroyed');
  await expect(write(urgentDb, 'late')).rejects.toThrow('The store is closed.');

  const again = await openDataFolder(folder.path);
  const rows = await again.db
    .selectFrom('server_values')
    .select('name')
    .where('value', '=', 'test')
    .execute()
    .finally(again.close);
  expect(rows.map(({ name }) => name).sort()).toEqual(['early', 'queued']);
});
