import { sql } from 'kysely';
import { type Packed, pack, unpack } from '../../platform/store/packing.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { Store, Tables } from '../../platform/store/tables.ts';
import type { Result } from '../rules/phase.ts';

/** A row of the journal, without its match. */
export type JournalLine = Omit<Tables['journal'], 'match_id'>;

export const LINE_COLUMNS = ['seq', 'tick', 'side', 'command_id', 'command'] as const;

interface StoredResult extends Result {
  /** The journal up to the final whistle. What is sent after it, such as the offer of a rematch, stays in its table. */
  journal: JournalLine[];
}

const takeJournal = prepared((db, { id }: { id: string }) =>
  db.deleteFrom('journal').where('match_id', '=', id).returning(LINE_COLUMNS),
);
const insertResult = prepared((db, row: Tables['results']) => db.insertInto('results').values(row));

/** One statement for both tables, since the row may be moving from one to the other. */
const selectResult = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('results')
    .select([sql<Packed | null>`result`.as('packed'), sql<string>`''`.as('record'), sql<string>`''`.as('notices')])
    .where('match_id', '=', id)
    .unionAll(
      db
        .selectFrom('json_results')
        .select([sql<Packed | null>`null`.as('packed'), 'record', 'notices'])
        .where('match_id', '=', id),
    ),
);

/** Call it inside a transaction. The journal is packed with the result, where it takes a tenth of the space. */
export async function writeResult(trx: Store, id: string, { record, notices }: Result): Promise<void> {
  const { rows: journal } = await takeJournal(trx, { id });
  await insertResult(trx, { match_id: id, result: pack({ record, notices, journal } satisfies StoredResult) });
}

export function parseJsonResult({ record, notices }: Omit<Tables['json_results'], 'match_id'>): Result {
  return { record: JSON.parse(record), notices: JSON.parse(notices) };
}

export async function readStoredResult(db: Store, id: string): Promise<StoredResult | null> {
  const [row] = (await selectResult(db, { id })).rows;
  if (!row) return null;
  return row.packed ? unpack(row.packed) : { ...parseJsonResult(row), journal: [] };
}
