import { type FileHandle, open } from 'node:fs/promises';
import { type DatabaseConnection, type SqliteDialectConfig, SqliteDriver } from 'kysely';
import { sharedCall } from '../queue.ts';

/**
 * SQLite's `synchronous = full` is `normal` plus a flush of the write-ahead log after each commit, and it blocks.
 * This driver makes that flush itself, after letting go of the connection and before the write resolves.
 * So it is off the event loop, and commits that come together share one.
 */
export class GroupCommitDriver extends SqliteDriver {
  private wrote = false;
  private log: FileHandle | undefined;
  private readonly flush = sharedCall(async () => {
    this.log ??= await open(this.logPath, 'r+');
    await this.log.datasync();
  });

  constructor(
    config: SqliteDialectConfig,
    private readonly logPath: string,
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
    if (wrote) await this.flush();
  }

  override async destroy(): Promise<void> {
    if (this.log) await this.flush().finally(() => this.log?.close());
    await super.destroy();
  }
}
