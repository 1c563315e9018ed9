import { sql } from 'kysely';
import { isSqlite } from './dialect.ts';
import type { Store, Tables } from './tables.ts';

/** How long SQLite waits for another process's lock. */
export const BUSY_MS = 5000;

/**
 * SQLite's `secure_delete` overwrites a deleted row, but not the copies that it left when it moved between pages.
 * Emptying the table overwrites all of its pages. For a small table that no other refers to, inside a transaction.
 */
export async function rewriteTable(trx: Store, name: keyof Tables): Promise<void> {
  if (!isSqlite(trx)) return;
  const table = sql.table(name);
  await sql`create table rewritten as select * from ${table}`.execute(trx);
  await sql`delete from ${table}`.execute(trx);
  await sql`insert into ${table} select * from rewritten`.execute(trx);
  await sql`drop table rewritten`.execute(trx);
}

/** The write-ahead log keeps pages as they were. False if a reader, such as a backup, still needs it. */
export async function emptyLog(db: Store): Promise<boolean> {
  if (!isSqlite(db)) return true;
  return db.connection().execute(async (connection) => {
    // Waiting for the reader would stop every match.
    await sql`pragma busy_timeout = 0`.execute(connection);
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`
      .execute(connection)
      .finally(() => sql`pragma busy_timeout = ${sql.lit(BUSY_MS)}`.execute(connection));
    return rows[0].busy === 0;
  });
}

/**
 * Has SQLite give free pages back at each commit, so that the file shrinks when its data does. That takes one rebuild
 * of the file, which also clears the tokens and deleted rows that release 0.1 left in its free space.
 */
export async function keepFileCompact(db: Store): Promise<void> {
  const { rows } = await sql<{ auto_vacuum: number }>`pragma auto_vacuum`.execute(db);
  if (rows[0].auto_vacuum > 0) return;
  await sql`pragma auto_vacuum = full`.execute(db);
  // The rebuild makes a copy of the whole database, which libsql would otherwise hold in memory.
  await sql`pragma temp_store = file`.execute(db);
  await sql`vacuum`.execute(db);
  await sql`pragma temp_store = default`.execute(db);
}

/**
 * PostgreSQL keeps a deleted row in the table's file until it reuses the space. This gives a small table a new file.
 * It passes over a table that is in use, as by a dump, so call it regularly, and outside any transaction.
 */
export async function vacuumTable(db: Store, name: keyof Tables): Promise<void> {
  if (!isSqlite(db)) await sql`vacuum (full, skip_locked) ${sql.table(name)}`.execute(db);
}
