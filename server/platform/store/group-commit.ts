import { closeSync, fdatasync, openSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type DatabaseConnection, type SqliteDialectConfig, SqliteDriver } from 'kysely';
import { sharedCall } from '../queue.ts';
import { ConnectionLock, type Priority } from './connection-lock.ts';

/** That of `fs/promises` makes two buffers for each call. */
const datasync = promisify(fdatasync);

/** A transaction that only reads needs no flush. */
const NOT_WRITES = new Set(['begin', 'commit', 'rollback']);

/**
 * SQLite's `synchronous = full` is `normal` plus a flush of the write-ahead log after each commit, and it blocks.
 * This driver makes that flush itself, after letting go of the connection and before the write resolves.
 * So it is off the event loop, and all the commits of one turn share one.
 */
export class GroupCommitDriver extends SqliteDriver {
  private connection!: DatabaseConnection;
  private readonly lock = new ConnectionLock();
  private wrote = false;
  private closing = false;
  private log: number | undefined;
  private lastFlush: Promise<void> = Promise.resolve();
  private readonly flush = sharedCall(async () => {
    this.log ??= openSync(this.logPath, 'r+');
    await datasync(this.log);
  }, nextTurn);

  constructor(
    config: SqliteDialectConfig,
    private readonly logPath: string,
  ) {
    super(config);
  }

  override async init(): Promise<void> {
    await super.init();
    this.connection = await super.acquireConnection();
    const execute = this.connection.executeQuery.bind(this.connection);
    this.connection.executeQuery = (compiled) => {
      this.wrote ||= compiled.query.kind !== 'SelectQueryNode' && !NOT_WRITES.has(compiled.sql);
      return this.lock.holderPause()?.then(() => execute(compiled)) ?? execute(compiled);
    };
  }

  override acquireConnection(priority: Priority = 'usual'): Promise<DatabaseConnection> {
    if (this.closing) return Promise.reject(new Error('The store is closed.'));
    return this.lock.acquire(priority)?.then(() => this.connection) ?? Promise.resolve(this.connection);
  }

  override releaseConnection(): Promise<void> {
    const { wrote } = this;
    this.wrote = false;
    this.lock.release();
    if (!wrote) return Promise.resolve();
    this.lastFlush = this.flush();
    return this.lastFlush;
  }

  /** Finishes the work that is queued, and takes no more. A kept statement would go on writing to a closed database. */
  override async destroy(): Promise<void> {
    this.closing = true;
    for (const queue of ['urgent', 'usual'] as const) {
      await this.lock.acquire(queue);
      this.lock.release();
    }
    // A failure has gone to the writers who waited for it.
    await this.lastFlush.catch(() => {});
    if (this.log !== undefined) closeSync(this.log);
    await super.destroy();
  }
}

/** Uses another driver's connection, ahead of that driver's own queue. The other opens and closes it. */
export class UrgentDriver extends SqliteDriver {
  constructor(
    config: SqliteDialectConfig,
    private readonly shared: GroupCommitDriver,
  ) {
    super(config);
  }

  override async init(): Promise<void> {}

  override acquireConnection(): Promise<DatabaseConnection> {
    return this.shared.acquireConnection('urgent');
  }

  override releaseConnection(): Promise<void> {
    return this.shared.releaseConnection();
  }
}
