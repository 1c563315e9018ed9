import { closeSync, fdatasync, openSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type DatabaseConnection, type SqliteDialectConfig, SqliteDriver } from 'kysely';
import { sharedCall } from '../queue.ts';

/** That of `fs/promises` makes two buffers for each call. */
const datasync = promisify(fdatasync);

/** SQLite answers at once, so a long transaction or a queue of short ones would otherwise delay match ticks. */
const SLICE_MS = 10;

/**
 * SQLite's `synchronous = full` is `normal` plus a flush of the write-ahead log after each commit, and it blocks.
 * This driver makes that flush itself, after letting go of the connection and before the write resolves.
 * So it is off the event loop, and all the commits of one turn share one.
 */
export class GroupCommitDriver extends SqliteDriver {
  private connection!: DatabaseConnection;
  private inUse = false;
  /** Kysely's own lock wakes every waiter at each release, which takes time by the square of their number. */
  private readonly waiting: ((connection: DatabaseConnection) => void)[] = [];
  private wrote = false;
  /** When the connection was last idle, or last let the event loop turn. */
  private busySince = 0;
  private log: number | undefined;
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
      this.wrote ||= compiled.query.kind !== 'SelectQueryNode';
      return performance.now() - this.busySince < SLICE_MS
        ? execute(compiled)
        : this.pause().then(() => execute(compiled));
    };
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    if (this.inUse) return new Promise((resolve) => this.waiting.push(resolve));
    this.inUse = true;
    this.busySince = performance.now();
    return Promise.resolve(this.connection);
  }

  override releaseConnection(): Promise<void> {
    const { wrote } = this;
    const next = this.waiting.shift();
    this.wrote = false;
    this.inUse = next !== undefined;
    next?.(this.connection);
    return wrote ? this.flush() : Promise.resolve();
  }

  override async destroy(): Promise<void> {
    const { log } = this;
    if (log !== undefined) await this.flush().finally(() => closeSync(log));
    await super.destroy();
  }

  /** Twice, since the first immediate may come before the timers that are due. */
  private async pause(): Promise<void> {
    await nextTurn();
    await nextTurn();
    this.busySince = performance.now();
  }
}
