import Database from 'libsql';
import type { Side } from '../../../shared/engine/sides.ts';

type Row = [matchId: string, tick: number, side: Side, commandId: string, command: string];

/**
 * The durable baseline's store. Each commit is flushed to disk, as Dugout's is. The commands that arrive in one turn of
 * the event loop share a commit, and so a flush.
 */
export class StockJournal {
  private readonly insert: (rows: Row[]) => void;
  private waiting: { row: Row; onStored(): void }[] = [];

  constructor(path: string) {
    const db = new Database(path);
    db.exec(`pragma journal_mode = wal; pragma synchronous = full;
      create table journal (match_id text, tick integer, side text, command_id text, command text);
      create index journal_by_match on journal (match_id)`);
    const [begin, add, commit] = ['begin', 'insert into journal values (?, ?, ?, ?, ?)', 'commit'].map((sql) =>
      db.prepare(sql),
    );
    this.insert = (rows) => {
      if (rows.length > 1) begin.run([]);
      for (const row of rows) add.run(row);
      if (rows.length > 1) commit.run([]);
    };
  }

  /** `onStored` is called before any timer fires, so no minute is played with a command that is not yet stored. */
  append(row: Row, onStored: () => void): void {
    if (this.waiting.push({ row, onStored }) === 1) setImmediate(() => this.commit());
  }

  private commit(): void {
    const batch = this.waiting;
    this.waiting = [];
    this.insert(batch.map(({ row }) => row));
    for (const { onStored } of batch) onStored();
  }
}
