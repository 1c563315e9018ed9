import { randomBytes } from 'node:crypto';
import { derive } from '../crypto.ts';
import type { Store } from './tables.ts';

const SHORTEST_STRONG_SECRET = 16;

/** Stores `fresh` unless there is a value already. If two processes do so together, the first to write wins. */
export async function storedValue(db: Store, name: string, fresh: string): Promise<string> {
  await db
    .insertInto('server_values')
    .values({ name, value: fresh })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = await db.selectFrom('server_values').select('value').where('name', '=', name).executeTakeFirstOrThrow();
  return row.value;
}

/** Made on the first start. */
export function storedSecret(db: Store): Promise<string> {
  return storedValue(db, 'secret', randomBytes(32).toString('base64url'));
}

/** A short secret could be guessed from any exported seed, so the stored one is mixed in. */
export async function secretFor(db: Store, given: string | null): Promise<string> {
  if (given === null) return storedSecret(db);
  return given.length < SHORTEST_STRONG_SECRET ? derive(await storedSecret(db), 'secret', given) : given;
}
