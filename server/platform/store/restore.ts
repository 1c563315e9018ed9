import { chmodSync, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Kysely, sql } from 'kysely';
import Database from 'libsql';
import { CliError } from '../cli-error.ts';
import { isSqlite } from './dialect.ts';
import { DATABASE_FILE, openScratchCopy } from './embedded.ts';
import type { Store } from './tables.ts';

/** A row may be 40 kB, and the widest table has some twenty columns. */
const ROWS_AT_ONCE = 200;

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

function checkBackup(file: string): void {
  const database = new Database(file);
  try {
    const [[verdict]] = database.prepare('pragma quick_check(1)').raw().all() as string[][];
    if (verdict !== 'ok') throw new Error('it is damaged');
    const marks = database.prepare("select 1 from sqlite_master where name in ('kysely_migration', 'journal')").all();
    if (marks.length < 2) throw new Error('it is not a Dugout backup');
  } catch (error) {
    if ((error as { code?: string }).code !== 'SQLITE_NOTADB') throw error;
    throw new Error('it is not a Dugout backup. A dump of PostgreSQL is for pg_restore');
  } finally {
    database.close();
  }
}

/** Each after the tables that it refers to. */
async function tablesInOrder(source: AnyTables): Promise<string[]> {
  const { rows } = await sql<{ name: string; parent: string | null }>`select name, keys."table" as parent
    from sqlite_master left join pragma_foreign_key_list(name) as keys
    where type = 'table' and name not like 'sqlite%' and name not like 'kysely%'`.execute(source);
  const seen = new Set<string>();
  const withParents = (table: string): string[] => {
    if (seen.has(table)) return [];
    seen.add(table);
    return [...rows.flatMap(({ name, parent }) => (name === table && parent ? withParents(parent) : [])), table];
  };
  return rows.flatMap(({ name }) => withParents(name));
}

/** PostgreSQL's driver takes binary values only as a `Buffer`. */
function forPostgres(row: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [column, value instanceof ArrayBuffer ? Buffer.from(value) : value]),
  );
}

async function copyRows(source: AnyTables, target: AnyTables, table: string): Promise<void> {
  for (let last = Number.MIN_SAFE_INTEGER; ; ) {
    const page = await source
      .selectFrom(table)
      .selectAll()
      .select(sql<number>`rowid`.as('row_number'))
      .where(sql`rowid`, '>', last)
      .orderBy(sql`rowid`)
      .limit(ROWS_AT_ONCE)
      .execute();
    if (page.length === 0) return;
    last = page[page.length - 1].row_number;
    await target
      .insertInto(table)
      .values(page.map(({ row_number, ...row }) => forPostgres(row)))
      .execute();
  }
}

async function checkUnused(target: Store): Promise<void> {
  const holds = async (table: 'user' | 'matches'): Promise<boolean> =>
    (await target.selectFrom(table).select('id').limit(1).execute()).length > 0;
  if ((await holds('user')) || (await holds('matches'))) {
    throw new CliError('There are clubs or matches there already. Restore into a new data folder or a new database.');
  }
  if (await target.selectFrom('processes').select('id').where('lease_until', '>', Date.now()).executeTakeFirst()) {
    throw new CliError('A Dugout server is using that database. Stop every process first.');
  }
}

type CopyTable = (trx: AnyTables, table: string) => Promise<unknown>;

function replaceTables(target: Store, tables: string[], copy: CopyTable): Promise<void> {
  return target.transaction().execute(async (trx) => {
    await checkUnused(trx);
    const untyped = trx as unknown as AnyTables;
    for (const table of tables) {
      await untyped.deleteFrom(table).execute();
      await copy(untyped, table);
    }
  });
}

/** SQLite copies a table and its indexes as they are stored, with no row decoded, provided that it checks no keys. */
async function copyWithinSqlite(file: string, target: Store, tables: string[]): Promise<void> {
  await sql`attach ${file} as backup`.execute(target);
  await sql`pragma foreign_keys = off`.execute(target);
  try {
    await replaceTables(target, tables, (trx, table) =>
      sql`insert into main.${sql.id(table)} select * from backup.${sql.id(table)}`.execute(trx),
    );
  } finally {
    await sql`pragma foreign_keys = on`.execute(target);
    await sql`detach backup`.execute(target);
  }
}

async function copyInto(openTarget: () => Promise<Store>, source: AnyTables, file: string): Promise<void> {
  const tables = await tablesInOrder(source);
  const target = await openTarget();
  if (isSqlite(target)) await copyWithinSqlite(file, target, tables);
  else await replaceTables(target, tables, (trx, table) => copyRows(source, trx, table));
}

/** All or nothing, into an unused store of either kind. The file is left as it is, even if an older release made it. */
export async function restoreInto(openTarget: () => Promise<Store>, file: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'dugout-restore-'));
  const copy = join(scratch, DATABASE_FILE);
  try {
    try {
      if (existsSync(`${file}-wal`)) throw new Error('it is part of a data folder. Make a backup with "dugout backup"');
      copyFileSync(file, copy);
      chmodSync(copy, 0o600);
      checkBackup(copy);
    } catch (error) {
      throw new CliError(`Cannot restore ${file}: ${(error as Error).message}.`, { cause: error });
    }
    const source = await openScratchCopy(copy);
    await copyInto(openTarget, source as unknown as AnyTables, copy).finally(() => source.destroy());
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
