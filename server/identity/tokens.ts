import { randomBytes } from 'node:crypto';
import { DAY_MS } from '../../shared/durations.ts';
import type { Credentials, Manager } from '../../shared/protocol/managers.ts';
import { randomCode, sha256 } from '../platform/crypto.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store } from '../platform/store/tables.ts';
import { managerOf } from './manager-id.ts';

const TOKEN_BYTES = 24;
/** A token's use is stored only this often, so that reading seldom writes. */
const USE_NOTED_EVERY_MS = 7 * DAY_MS;
/** As long as a browser keeps a cookie. */
const UNUSED_KEPT_MS = 400 * DAY_MS;
const WITHDRAWAL_VERSION = 'withdrawal-mark';

/** Only this is stored, so that a copy of the database signs nobody in. A token is random, so it needs no salt. */
export function hashOfToken(token: string): string {
  return sha256(token);
}

export async function issueToken(db: Store, managerId: string, now: number): Promise<Credentials> {
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  await db
    .insertInto('tokens')
    .values({ hash: hashOfToken(token), manager_id: managerId, created_at: now, used_at: now })
    .execute();
  return { token, managerId };
}

const selectBearer = prepared((db, { hash }: { hash: string }) =>
  db
    .selectFrom('tokens')
    .innerJoin('user', 'user.id', 'manager_id')
    .select(['user.id', 'user.name', 'used_at'])
    .where('hash', '=', hash),
);

export async function bearerOf(db: Store, hash: string, now: number): Promise<Manager | null> {
  const [found] = (await selectBearer(db, { hash })).rows;
  if (!found) return null;
  if (found.used_at < now - USE_NOTED_EVERY_MS) {
    // A full disk must not keep anybody from reading. The next request tries again.
    await db
      .updateTable('tokens')
      .set({ used_at: now })
      .where('hash', '=', hash)
      .execute()
      .catch(() => {});
  }
  return managerOf(found);
}

/** Only those of managers who can sign in again. A guest's may be the only key to their club, so it never lapses. */
export async function deleteUnusedTokens(db: Store, now: number): Promise<void> {
  await db
    .deleteFrom('tokens')
    .where('used_at', '<', now - UNUSED_KEPT_MS - USE_NOTED_EVERY_MS)
    .where('manager_id', 'in', db.selectFrom('logins').select('manager_id'))
    .execute();
}

export async function withdrawnAmong(db: Store, hashes: string[]): Promise<string[]> {
  const rows = await db.selectFrom('tokens').select('hash').where('hash', 'in', hashes).execute();
  const valid = new Set(rows.map(({ hash }) => hash));
  return hashes.filter((hash) => !valid.has(hash));
}

const selectVersion = prepared((db, { name }: { name: string }) =>
  db.selectFrom('server_values').select('value').where('name', '=', name),
);

/** It changes with every withdrawal, so one small read tells a process whether to look at its tokens again. */
export async function withdrawalVersion(db: Store): Promise<string> {
  return (await selectVersion(db, { name: WITHDRAWAL_VERSION })).rows[0]?.value ?? '';
}

/** Call it last in any transaction that deletes a token in use: every such transaction waits for this one row. */
export async function markWithdrawal(trx: Store): Promise<void> {
  const value = randomCode();
  await trx
    .insertInto('server_values')
    .values({ name: WITHDRAWAL_VERSION, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export function withdrawToken(db: Store, hash: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await trx.deleteFrom('tokens').where('hash', '=', hash).execute();
    await markWithdrawal(trx);
  });
}
