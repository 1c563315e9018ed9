import { refuse } from '../../shared/languages/refusal.ts';
import type { Credentials, Manager } from '../../shared/protocol/managers.ts';
import type { Clock } from '../platform/clock.ts';
import { randomCode, sha256 } from '../platform/crypto.ts';
import type { Topic } from '../platform/pubsub.ts';
import { isSqlite } from '../platform/store/dialect.ts';
import type { Stamps, Store } from '../platform/store/tables.ts';
import { managerOf, newManagerId } from './manager-id.ts';
import { bearerOf, hashOfToken, issueToken } from './tokens.ts';

/** Matches that are in memory hold their managers' names. */
export const MANAGER_RENAMED: Topic<Manager> = { name: 'manager-renamed' };

export const CARRY_MS = 10 * 60_000;

export function stampsAt(now: number): Stamps {
  const at = new Date(now).toISOString();
  return { createdAt: at, updatedAt: at };
}

/** False if the manager has been deleted. If not, a deletion now waits until the transaction is over. */
export async function holdManager(trx: Store, managerId: string): Promise<boolean> {
  const user = await trx
    .selectFrom('user')
    .select('id')
    .where('id', '=', managerId)
    .$if(!isSqlite(trx), (query) => query.forKeyShare())
    .executeTakeFirst();
  return user !== undefined;
}

/** Those of `ids` who still have an account. */
export async function currentManagers(db: Store, ids: string[]): Promise<Manager[]> {
  return (await db.selectFrom('user').select(['id', 'name']).where('id', 'in', ids).execute()).map(managerOf);
}

/** Managers, and the links that sign another browser in. */
export class Accounts {
  constructor(
    private readonly db: Store,
    private readonly clock: Clock,
    /** Runs in the transaction that makes a manager. */
    private readonly onCreate: (trx: Store, managerId: string, now: number) => Promise<void>,
  ) {}

  /** One transaction, so that nobody is left without a club, and a wave of guests shares its flushes. */
  createGuest(name: string, bot: boolean = false): Promise<Credentials> {
    const id = newManagerId(bot);
    const now = this.clock.date();
    return this.db.transaction().execute(async (trx) => {
      await trx
        .insertInto('user')
        .values({ id, name, ...stampsAt(now) })
        .execute();
      await this.onCreate(trx, id, now);
      return issueToken(trx, id, now);
    });
  }

  managerFor(token: string): Promise<Manager | null> {
    return bearerOf(this.db, hashOfToken(token), this.clock.date());
  }

  async rename(managerId: string, name: string): Promise<void> {
    const { updatedAt } = stampsAt(this.clock.date());
    await this.db.updateTable('user').set({ name, updatedAt }).where('id', '=', managerId).execute();
  }

  /** A manager has one code at a time, so making another withdraws one that went to the wrong chat. */
  async createCarryCode(managerId: string): Promise<string> {
    const code = randomCode();
    const fresh = { hash: sha256(code), expires_at: this.clock.date() + CARRY_MS };
    await this.db
      .insertInto('carry_codes')
      .values({ manager_id: managerId, ...fresh })
      .onConflict((conflict) => conflict.column('manager_id').doUpdateSet(fresh))
      .execute();
    return code;
  }

  /** One transaction, so that a change of password withdraws either the code or the token that it gave. */
  redeemCarryCode(code: string): Promise<Credentials> {
    const hash = sha256(code);
    const now = this.clock.date();
    return this.db.transaction().execute(async (trx) => {
      const row = await trx.selectFrom('carry_codes').selectAll().where('hash', '=', hash).executeTakeFirst();
      if (!row || row.expires_at < now || !(await holdManager(trx, row.manager_id))) throw refuse('bad-code');
      const { numDeletedRows } = await trx.deleteFrom('carry_codes').where('hash', '=', hash).executeTakeFirst();
      if (numDeletedRows === 0n) throw refuse('bad-code');
      return issueToken(trx, row.manager_id, now);
    });
  }
}
