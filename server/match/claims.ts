import type { MatchRow, Store } from '../store/tables.ts';
import { horizonOf } from './lease.ts';

const ABANDONED_LOBBY_MS = 7 * 86_400_000;

/**
 * Makes `owner` the match's owner, unless someone claimed it since `row` was read. Gives the last instant at which
 * the previous owner can have shown anything, which is null if it stopped the clock itself.
 *
 * The folder lock keeps every other process off an embedded store, so there a previous owner is always dead.
 */
export async function claim(
  db: Store,
  row: MatchRow,
  owner: string,
  now: number,
): Promise<{ epoch: number; horizon: number | null } | null> {
  const previous = await db
    .selectFrom('processes')
    .select('lease_until')
    .where('id', '=', row.owner)
    .executeTakeFirst();
  const epoch = row.epoch + 1;
  const { numUpdatedRows } = await db
    .updateTable('matches')
    .set({ owner, epoch })
    .where('id', '=', row.id)
    .where('epoch', '=', row.epoch)
    .where('revision', '=', row.revision)
    .executeTakeFirst();
  return numUpdatedRows === 0n ? null : { epoch, horizon: previous ? horizonOf(previous.lease_until, now) : null };
}

/** Matches whose clock should be running, and that `owner` does not hold. */
export async function findOrphans(db: Store, owner: string): Promise<string[]> {
  const rows = await db
    .selectFrom('matches')
    .select('id')
    .where('due', '=', 1)
    .where((match) => match.or([match('owner', 'is', null), match('owner', '!=', owner)]))
    .execute();
  return rows.map(({ id }) => id);
}

/** Deletes lobbies that never kicked off, except those in use, and the leases that no running match names. */
export async function clearOut(db: Store, now: number, inUse: (id: string) => boolean): Promise<void> {
  const longAgo = now - ABANDONED_LOBBY_MS;
  const lobbies = await db
    .selectFrom('matches')
    .select('id')
    .where('status', '=', 'lobby')
    .where('due', '=', 0)
    .where('created_at', '<', longAgo)
    .execute();
  for (const { id } of lobbies) {
    if (!inUse(id)) await db.deleteFrom('matches').where('id', '=', id).where('status', '=', 'lobby').execute();
  }
  const owners = db.selectFrom('matches').select('owner').where('due', '=', 1).where('owner', 'is not', null);
  await db.deleteFrom('processes').where('lease_until', '<', longAgo).where('id', 'not in', owners).execute();
}
