import { resolve } from 'node:path';
import { CliError } from '../platform/cli-error.ts';
import { backUp } from '../platform/store/backup.ts';
import { openDataFolder } from '../platform/store/embedded.ts';
import { openPatiently } from '../platform/store/postgres.ts';
import { restoreInto } from '../platform/store/restore.ts';
import type { OpenStore, Store } from '../platform/store/tables.ts';
import { type DataFlags, dataOf } from './data.ts';

export async function backup(file: string, flags: DataFlags): Promise<void> {
  const { databaseUrl, dataDir } = dataOf(flags);
  if (databaseUrl) {
    throw new CliError('DATABASE_URL is set. Back up PostgreSQL with pg_dump, or name a data folder with --data-dir.');
  }
  await backUp(dataDir, resolve(file));
  console.log(`Backed up ${dataDir} to ${file}. It holds the server's secret, so keep it private.`);
}

export async function restore(file: string, flags: DataFlags): Promise<void> {
  const { databaseUrl, dataDir, name } = dataOf(flags);
  let target: OpenStore | undefined;
  const openTarget = async (): Promise<Store> => {
    const db = databaseUrl && (await openPatiently(databaseUrl));
    target = db ? { db, close: () => db.destroy() } : await openDataFolder(dataDir);
    return target.db;
  };
  await restoreInto(openTarget, file).finally(() => target?.close());
  console.log(`Restored ${file} into ${name}. Matches that were under way go on when the server starts.`);
}
