import { type FileHandle, open } from 'node:fs/promises';
import { type DatabaseConnection, type SqliteDialectConfig, SqliteDriver } from 'kysely';

/** Flushes a file off the event loop. All who ask while one flush is under way share the next. */
export class Flusher {
  private file: FileHandle | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | null = null;

  constructor(private readonly path: string) {}

  /** Resolves once everything written before this call is on the disk. */
  flush(): Promise<void> {
    this.next ??= this.last.then(async () => {
      this.next = null;
      this.file ??= await open(this.path, 'r+');
      await this.file.datasync();
    });
    this.last = this.next.catch(() => {});
    return this.next;
  }

  async close(): Promise<void> {
    await this.last;
    await this.file?.close();
  }
}

/**
 * SQLite's `synchronous = full` is `normal` plus a flush of the write-ahead log after each commit, and it blocks.
 * This driver makes that flush itself, after letting go of the connection and before the write resolves.
 */
export class GroupCommitDriver extends SqliteDriver {
  private wrote = false;

  constructor(
    config: SqliteDialectConfig,
    private readonly log: Flusher,
  ) {
    super(config);
  }

  override async init(): Promise<void> {
    await super.init();
    const connection: DatabaseConnection = await super.acquireConnection();
    const execute = connection.executeQuery.bind(connection);
    connection.executeQuery = (compiled) => {
      this.wrote ||= compiled.query.kind !== 'SelectQueryNode';
      return execute(compiled);
    };
    await super.releaseConnection();
  }

  override async releaseConnection(): Promise<void> {
    const { wrote } = this;
    this.wrote = false;
    await super.releaseConnection();
    if (wrote) await this.log.flush();
  }

  override async destroy(): Promise<void> {
    await this.log.close();
    await super.destroy();
  }
}
