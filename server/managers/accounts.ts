import { type AuthContext, betterAuth } from 'better-auth';
import { anonymous } from 'better-auth/plugins/anonymous';
import type { Credentials, Manager } from '../../shared/protocol/managers.ts';
import { foundClub } from '../club/clubs.ts';
import { derive, randomCode, sha256 } from '../codes.ts';
import type { Clock } from '../match/clock.ts';
import { Refused } from '../refusal.ts';
import type { Store } from '../store/tables.ts';
import { managerOf, newManagerId } from './identity.ts';

export const CARRY_MS = 10 * 60_000;
/** A guest's token is the only key to their club, so it does not lapse. */
const SESSION_SECONDS = 100 * 365 * 86_400;

/** Managers and their tokens. better-auth keeps them; none of its routes is mounted, and no cookie is set. */
export class Accounts {
  private constructor(
    private readonly db: Store,
    private readonly clock: Clock,
    private readonly users: AuthContext['internalAdapter'],
  ) {}

  static async open(db: Store, clock: Clock, secret: string, type: 'sqlite' | 'postgres'): Promise<Accounts> {
    const auth = betterAuth({
      database: { db, type },
      secret: derive(secret, 'accounts', ''),
      baseURL: 'http://localhost',
      session: { expiresIn: SESSION_SECONDS },
      plugins: [anonymous()],
      telemetry: { enabled: false },
      logger: { disabled: true },
    });
    return new Accounts(db, clock, (await auth.$context).internalAdapter);
  }

  async createGuest(name: string, bot: boolean = false): Promise<Credentials> {
    const user = await this.users.createUser(
      { id: newManagerId(bot), name, email: `${randomCode()}@guest.invalid`, isAnonymous: true },
      { method: 'anonymous' },
    );
    await foundClub(this.db, user.id, this.clock.now());
    return this.signIn(user.id);
  }

  /** One query, where better-auth makes two: nearly every request starts here. */
  async managerFor(token: string): Promise<Manager | null> {
    const found = await this.db
      .selectFrom('session')
      .innerJoin('user', 'user.id', 'session.userId')
      .select(['user.id', 'user.name', 'session.expiresAt'])
      .where('token', '=', token)
      .executeTakeFirst();
    if (!found || new Date(found.expiresAt).getTime() < this.clock.now()) return null;
    return managerOf({ id: found.id, name: found.name });
  }

  /** The same manager, under the name that they have now. */
  async current(manager: Manager): Promise<Manager> {
    return { ...manager, name: (await this.users.findUserById(manager.id))?.name ?? manager.name };
  }

  async rename(managerId: string, name: string): Promise<void> {
    await this.users.updateUser(managerId, { name });
  }

  /** A manager has one code at a time, so making another withdraws one that went to the wrong chat. */
  async createCarryCode(managerId: string): Promise<string> {
    const code = randomCode();
    const fresh = { hash: sha256(code), expires_at: this.clock.now() + CARRY_MS };
    await this.db
      .insertInto('carry_codes')
      .values({ manager_id: managerId, ...fresh })
      .onConflict((conflict) => conflict.column('manager_id').doUpdateSet(fresh))
      .execute();
    return code;
  }

  async redeemCarryCode(code: string): Promise<Credentials> {
    const row = await this.db
      .deleteFrom('carry_codes')
      .where('hash', '=', sha256(code))
      .returning(['manager_id', 'expires_at'])
      .executeTakeFirst();
    if (!row || row.expires_at < this.clock.now()) {
      throw new Refused(
        403,
        'bad-code',
        'This link has been used or has expired. Make a new one in your other browser.',
      );
    }
    return this.signIn(row.manager_id);
  }

  async signIn(managerId: string): Promise<Credentials> {
    const { token } = await this.users.createSession(managerId);
    return { token, managerId };
  }
}
