import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../testing/servers.ts';
import { DATABASE_FILE, openDataFolder } from './embedded.ts';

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
