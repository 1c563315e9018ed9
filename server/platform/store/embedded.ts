import { mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Driver, Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import Database from 'libsql';
import { CliError } from '../cli-error.ts';
import { BUSY_MS, emptyLog, keepFileCompact } from './erasure.ts';
import { GroupCommitDriver, UrgentDriver } from './group-commit.ts';
import { migrate } from './migrate.ts';
import { makePrivate } from './private-files.ts';
import { keepingStatements } from './statements.ts';
import type { OpenStore, Store, Tables } from './tables.ts';

export const DATABASE_FILE = 'dugout.db';

/** SQLite can roll back changes of schema, but Kysely does not know it, and a kill would leave half a migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class EmbeddedDialect extends SqliteDialect {
  constructor(
    database: SqliteDatabase,
    /** Kysely's own, unless given. */
    private readonly driver?: Driver,
  ) {
    super({ database });
  }

  override createDriver(): Driver {
    return this.driver ?? super.createDriver();
  }

  override createAdapter(): SqliteAdapter {
    return new AtomicMigrations();
  }
}

function storeOn(database: SqliteDatabase, driver?: Driver): Store {
  return new Kysely<Tables>({ dialect: new EmbeddedDialect(database, driver) });
}

async function migrated(db: Store, beforeUpgrade?: () => void): Promise<Store> {
  try {
    await migrate(db, beforeUpgrade);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

async function connect(path: string, beforeUpgrade?: () => void): Promise<{ db: Store; urgentDb: Store }> {
  const file = path === ':memory:' ? null : path;
  if (file) makePrivate(file);
  const database = new Database(path, { timeout: BUSY_MS });
  // The driver flushes each commit, so that what was acknowledged outlives a power cut too.
  database.exec('pragma journal_mode = wal; pragma synchronous = normal');
  database.exec('pragma foreign_keys = on; pragma secure_delete = on');
  const kept = keepingStatements(database);
  const driver = file ? new GroupCommitDriver({ database: kept }, `${realpathSync(file)}-wal`) : undefined;
  const db = await migrated(storeOn(kept, driver), beforeUpgrade);
  return { db, urgentDb: driver ? storeOn(kept, new UrgentDriver({ database: kept }, driver)) : db };
}

export async function openSqlite(path: string, beforeUpgrade?: () => void): Promise<Store> {
  return (await connect(path, beforeUpgrade)).db;
}

/** For a copy that is thrown away afterwards, or if anything fails. It is neither logged nor flushed. */
export async function openScratchCopy(path: string): Promise<Store> {
  const database = new Database(path);
  database.exec('pragma journal_mode = off; pragma synchronous = off; pragma foreign_keys = on');
  // In kilobytes: enough to keep a large store's indexes while they are rebuilt.
  database.exec('pragma cache_size = -64000');
  return migrated(storeOn(keepingStatements(database)));
}

/** The system lets go of a file lock when its process dies, however it dies, so none is ever stale. */
function lockFolder(dataDir: string, ifInUse: string): Database.Database {
  const file = join(dataDir, 'server.lock');
  makePrivate(file);
  const lock = new Database(file, { timeout: 1000 });
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new CliError(ifInUse);
  }
}

export async function openDataFolder(dataDir: string): Promise<OpenStore> {
  let lock: Database.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = lockFolder(
      dataDir,
      `Another Dugout server is using the data folder ${dataDir}. Stop it, or choose another folder with --data-dir.`,
    );
    const { db, urgentDb } = await connect(join(dataDir, DATABASE_FILE));
    await keepFileCompact(db);
    await emptyLog(db);
    return {
      db,
      leaseDb: urgentDb,
      urgentDb,
      close: async () => {
        // libsql leaves the log unmerged, and people copy the one file. If this fails, the log still holds it all.
        await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => {});
        await db.destroy();
        lock?.close();
      },
    };
  } catch (error) {
    lock?.close();
    if (error instanceof CliError) throw error;
    throw new CliError(`Cannot use the data folder ${dataDir}: ${(error as Error).message}`, { cause: error });
  }
}

/** For a command that works while the server runs. It never upgrades the data under a server of an older release. */
export async function openBesideServer(file: string): Promise<Store> {
  let lock: Database.Database | undefined;
  return openSqlite(file, () => {
    lock = lockFolder(dirname(file), `An older Dugout is serving ${dirname(file)}. Restart it on this release first.`);
  }).finally(() => lock?.close());
}
