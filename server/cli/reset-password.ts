import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tidyUsername } from '../../shared/protocol/accounts.ts';
import { findLogin } from '../accounts/logins.ts';
import { replacePassword } from '../accounts/passwords.ts';
import { randomCode } from '../codes.ts';
import { HostError } from '../host-error.ts';
import { readSettings } from '../settings.ts';
import { DATABASE_FILE, openSqlite } from '../store/embedded.ts';

/** 64 bits, in groups that can be read out. It is made here because one typed as an argument stays in the history. */
function newPassword(): string {
  const code = randomCode();
  return [0, 4, 8, 12].map((from) => code.slice(from, from + 4)).join('-');
}

/** It takes no lock on the data folder, so the server need not stop. */
export async function resetPassword(typed: string, flags: { dataDir?: string }): Promise<void> {
  const { dataDir } = readSettings({ ...process.env, DUGOUT_DATA_DIR: flags.dataDir ?? process.env.DUGOUT_DATA_DIR });
  const file = join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) throw new HostError(`There is no Dugout data in ${dataDir}. Name its folder with --data-dir.`);
  const db = await openSqlite(file);
  try {
    const login = await findLogin(db, 'username', tidyUsername(typed));
    if (!login) throw new HostError(`Nobody in ${dataDir} has the username ${JSON.stringify(typed)}.`);
    const password = newPassword();
    await replacePassword(db, login.manager_id, password);
    console.log(`The new password for ${login.username} is ${password}`);
    console.log('They are signed out on every device, and can change it on the account page.');
  } finally {
    await db.destroy();
  }
}
