import { type QueryResult, sql } from 'kysely';
import type { OwnedRow } from '../platform/store/owned-row.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store } from '../platform/store/tables.ts';

export const OWNED_TABLES = ['matches', 'cups'] as const;
export type OwnedTable = (typeof OWNED_TABLES)[number];

/** An owner's right to write a row. Each write must be conditional on the epoch. */
export type Claim = Pick<OwnedRow, 'id' | 'epoch' | 'revision'>;

type OwnerColumns = Pick<OwnedRow, 'owner' | 'epoch'>;

type OwnerUpdate = OwnerColumns & { id: string; readEpoch: number; readRevision: number };

function ownerUpdateOf(table: OwnedTable): (db: Store, values: OwnerUpdate) => Promise<QueryResult<unknown>> {
  return prepared((db, { id, readEpoch, readRevision, ...columns }: OwnerUpdate) =>
    db
      .updateTable(table)
      .set(columns)
      .where('id', '=', id)
      .where('epoch', '=', readEpoch)
      .where('revision', '=', readRevision),
  );
}

const OWNER_UPDATES = { matches: ownerUpdateOf('matches'), cups: ownerUpdateOf('cups') };

/** Sets the owner, and any other columns, unless anything has been written since `row` was read. */
export async function setOwner(db: Store, table: OwnedTable, row: Claim, columns: OwnerColumns): Promise<boolean> {
  const update = { id: row.id, readEpoch: row.epoch, readRevision: row.revision, ...columns };
  return (await OWNER_UPDATES[table](db, update)).numAffectedRows === 1n;
}

/** Makes a query for the rows that should be running, and that no living process holds. It reads no others. */
export function orphanFinder(table: OwnedTable): (db: Store) => Promise<string[]> {
  const select = prepared((db, _: object) => {
    const due = db.selectFrom(table).select('id').where('due', '=', 1);
    const expired = db.selectFrom('processes').select('id').where('expired', '=', 1);
    return due
      .where('owner', 'is', null)
      .union(due.where('owner', 'in', expired))
      .union(due.where('epoch', '=', sql.lit(0)));
  });
  return async (db) => (await select(db, {})).rows.map(({ id }) => id);
}

export async function anyUnowned(db: Store, table: OwnedTable, ids: string[]): Promise<boolean> {
  const unowned = db.selectFrom(table).select('id').where('id', 'in', ids).where('owner', 'is', null).limit(1);
  return (await unowned.executeTakeFirst()) !== undefined;
}

/** A lease that a running row names is kept, since the next owner needs to know when it ended. */
export async function deleteUnusedLeases(db: Store, endedBefore: number): Promise<void> {
  let unused = db.deleteFrom('processes').where('expired', '=', 1).where('lease_until', '<', endedBefore);
  for (const table of OWNED_TABLES) {
    const owners = db.selectFrom(table).select('owner').where('due', '=', 1).where('owner', 'is not', null);
    unused = unused.where('id', 'not in', owners);
  }
  await unused.execute();
}
