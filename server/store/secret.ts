import { randomBytes } from 'node:crypto';
import type { Store } from './tables.ts';

/** Made on the first start. If two processes start together, the first to write wins. */
export async function storedSecret(db: Store): Promise<string> {
  await db
    .insertInto('server_values')
    .values({ name: 'secret', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = await db
    .selectFrom('server_values')
    .select('value')
    .where('name', '=', 'secret')
    .executeTakeFirstOrThrow();
  return row.value;
}
