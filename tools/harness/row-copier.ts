import { join } from 'node:path';
import Database from 'libsql';
import { DATABASE_FILE } from '../../server/platform/store/embedded.ts';

/** SQL for an id that is made from the number `n`. They are scattered, as real ids are. */
export function scatteredId(n: string): string {
  return `printf('%08x%016x', ((${n}) * 2654435761) % 4294967296, ${n})`;
}

export interface RowCopier {
  /**
   * `changes` are SQL, in which `n` counts the copies from 1. A table or a column that the store's release lacks is
   * passed over.
   */
  copy(table: string, where: string, copies: number, changes: Record<string, string>): void;
  run(statement: string): void;
  select(query: string): string[][];
}

/** Makes a stopped server's store large much sooner than play would, by copying rows that the server wrote. */
export function withRowCopier<T>(dataDir: string, use: (copier: RowCopier) => T): T {
  const database = new Database(join(dataDir, DATABASE_FILE));
  const select = (query: string): string[][] => database.prepare(query).raw().all() as string[][];
  const copy: RowCopier['copy'] = (table, where, copies, changes) => {
    const columns = select(`select name from pragma_table_info('${table}')`).flat();
    if (columns.length === 0 || copies < 1) return;
    database.exec(`with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${copies})
      insert into "${table}" select ${columns.map((name) => changes[name] ?? `"${name}"`)}
      from numbers cross join "${table}" where ${where}`);
  };
  database.exec('pragma cache_size = -200000; begin');
  const result = use({ copy, select, run: (statement) => database.exec(statement) });
  database.exec('commit; pragma wal_checkpoint(truncate)');
  database.close();
  return result;
}
