import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import Database from 'libsql';
import { CliError } from '../cli-error.ts';
import { randomCode } from '../crypto.ts';
import { DATABASE_FILE } from './embedded.ts';
import { BUSY_MS } from './erasure.ts';
import { makePrivate } from './private-files.ts';

const PARTIAL = '.partial-';

export function databaseIn(dataDir: string): string {
  const file = join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) throw new CliError(`There is no Dugout data in ${dataDir}. Name its folder with --data-dir.`);
  return file;
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** What earlier attempts at the same backup left when they were killed. */
function removePartials(file: string): void {
  for (const name of readdirSync(dirname(file))) {
    if (name.startsWith(basename(file) + PARTIAL)) rmSync(join(dirname(file), name), { force: true });
  }
}

/** A copy as of one instant, while the server goes on writing. It gets its name once it is whole, and replaces no file. */
export async function backUp(dataDir: string, file: string): Promise<void> {
  const source = databaseIn(dataDir);
  const partial = file + PARTIAL + randomCode();
  const checkFree = (): void => {
    if (existsSync(file)) throw new Error('it is there already');
  };
  try {
    checkFree();
    removePartials(file);
    makePrivate(partial);
    const database = new Database(source, { timeout: BUSY_MS });
    database.prepare('vacuum into ?').run([partial]);
    database.close();
    await flush(partial);
    checkFree();
    renameSync(partial, file);
    await flush(file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new CliError(`Cannot write ${file}: ${(error as Error).message}.`, { cause: error });
  }
}
