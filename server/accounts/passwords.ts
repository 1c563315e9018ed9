import { hashPassword } from 'better-auth/crypto';
import type { Store } from '../store/tables.ts';

/** Whoever else was signed in, or held a link that signs in, has to know the new password. */
export async function replacePassword(
  db: Store,
  managerId: string,
  password: string,
  keptToken: string = '',
): Promise<void> {
  const password_hash = await hashPassword(password);
  await db.transaction().execute(async (trx) => {
    await trx.updateTable('logins').set({ password_hash }).where('manager_id', '=', managerId).execute();
    await trx.deleteFrom('session').where('userId', '=', managerId).where('token', '!=', keptToken).execute();
    await trx.deleteFrom('carry_codes').where('manager_id', '=', managerId).execute();
  });
}
