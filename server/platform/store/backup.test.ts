import { existsSync, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { runCli, scratchFolder } from '../../testing/servers.ts';
import { backUp } from './backup.ts';
import { openDataFolder, openSqlite } from './embedded.ts';
import { restoreInto } from './restore.ts';

async function dataAndShelf() {
  const [data, shelf] = [scratchFolder(), scratchFolder()];
  const { db, close } = await openDataFolder(data.path);
  onTestFinished(() => close().finally(data.remove).finally(shelf.remove));
  return { db, dataDir: data.path, shelf: shelf.path, file: join(shelf.path, 'friday.db') };
}

test('a backup that is killed leaves nothing under its name, and the next clears up after it', async () => {
  const { db, dataDir, shelf, file } = await dataAndShelf();
  await sql`create table ballast as select zeroblob(60000000)`.execute(db);
  const { child, exited } = runCli(['backup', file, '--data-dir', dataDir]);
  const watcher = watch(shelf, () => child.kill('SIGKILL'));
  const { code } = await exited.finally(() => watcher.close());
  // On a busy machine the kill may come after the end, and the backup must then be whole.
  if (existsSync(file)) expect(statSync(file).size).toBeGreaterThan(60_000_000);
  else {
    expect(code).toBeNull();
    await sql`drop table ballast`.execute(db);
    await backUp(dataDir, file);
  }
  expect([readdirSync(shelf), statSync(file).mode & 0o777]).toEqual([['friday.db'], 0o600]);
  await expect(backUp(dataDir, file)).rejects.toThrow('it is there already');
}, 60_000);

test('a restore fills tables that refer to each other, whichever was made first', async () => {
  const { db, dataDir, file } = await dataAndShelf();
  const target = await openSqlite(':memory:');
  for (const store of [db, target]) {
    await sql`create table a_child (parent text references z_parent (id) on delete cascade)`.execute(store);
    await sql`create table z_parent (id text primary key)`.execute(store);
  }
  await sql`insert into z_parent values ('one')`.execute(db);
  await sql`insert into a_child values ('one')`.execute(db);
  await backUp(dataDir, file);
  await restoreInto(async () => target, file);
  expect((await sql`select * from a_child`.execute(target)).rows).toEqual([{ parent: 'one' }]);
});
