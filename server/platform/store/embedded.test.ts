import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../testing/servers.ts';
import { DATABASE_FILE, openDataFolder } from './embedded.ts';

const flushes = vi.hoisted(() => ({ done: 0 }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const fdatasync = (file, done) =>
    fs.fdatasync(file, (error) => {
      flushes.done++;
      done(error);
    });
  return { ...fs, fdatasync };
});

test('after a clean stop, the database file alone holds everything', async () => {
  const [here, there] = [scratchFolder(), scratchFolder()];
  onTestFinished(here.remove);
  onTestFinished(there.remove);
  const row = { name: 'kept', value: 'yes' };
  const store = await openDataFolder(here.path);
  await store.db.insertInto('server_values').values(row).execute();
  await store.close();
  copyFileSync(join(here.path, DATABASE_FILE), join(there.path, DATABASE_FILE));
  const copy = await openDataFolder(there.path);
  expect(await copy.db.selectFrom('server_values').selectAll().execute()).toContainEqual(row);
  await copy.close();
});

test('writes that come together keep their order, share one flush, and resolve only after it', async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const { db, close } = await openDataFolder(folder.path);
  // Time stands still, so the driver finds no reason to pause among them.
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  flushes.done = 0;
  const names = Array.from({ length: 200 }, (_, index) => `name ${index}`);
  const flushesSeen = await Promise.all(
    names.map(async (name) => {
      await db.transaction().execute((trx) => trx.insertInto('server_values').values({ name, value: '' }).execute());
      return flushes.done;
    }),
  );
  expect(flushesSeen).toEqual(names.map(() => 1));
  const rows = await db.selectFrom('server_values').select('name').orderBy(sql`rowid`).execute();
  expect(rows.map(({ name }) => name)).toEqual(names);
  await close();
});
