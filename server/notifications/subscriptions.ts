import { ECDH } from 'node:crypto';
import type { Language } from '../../shared/languages/language.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import type { NewSubscription } from '../../shared/protocol/api/notifications.ts';
import { holdManager } from '../identity/managers.ts';
import { withdrawnAmong } from '../identity/tokens.ts';
import type { Clock } from '../platform/clock.ts';
import { sha256 } from '../platform/crypto.ts';
import type { Limits } from '../platform/limits.ts';
import type { Store } from '../platform/store/tables.ts';
import type { PushServiceRule } from './push-services.ts';

/** For one manager. A further one replaces the one that was changed longest ago. */
export const MOST_SUBSCRIPTIONS = 10;

export interface SubscriptionSettings extends Omit<NewSubscription, 'endpoint'> {
  language: Language;
  /** The server's own, as this browser reached it. */
  origin: string;
}

export interface SubscriptionDeps {
  db: Store;
  clock: Clock;
  limits: Limits;
  pushServiceOf: PushServiceRule;
}

function checkKey(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    throw refuse('invalid.push-key');
  }
}

/** The browsers that want a manager's notifications. */
export class Subscriptions {
  constructor(private readonly deps: SubscriptionDeps) {}

  /** Gives its id. Each page sends its subscription as it opens, so one that has not changed writes nothing. */
  async save(managerId: string, tokenHash: string, endpoint: string, given: SubscriptionSettings): Promise<string> {
    const { db, clock, limits, pushServiceOf } = this.deps;
    if (!pushServiceOf(endpoint)) throw refuse('invalid.push-service');
    checkKey(given.keys.p256dh);
    const id = sha256(`${tokenHash} ${endpoint}`).slice(0, 24);
    const settings = JSON.stringify(given);
    const stored = await db.selectFrom('push_subscriptions').select('settings').where('id', '=', id).executeTakeFirst();
    if (stored?.settings === settings) return id;

    await limits.spend('edits', managerId);
    const changed = { settings, changed_at: clock.date() };
    await db.transaction().execute(async (trx) => {
      await holdManager(trx, managerId);
      if ((await withdrawnAmong(trx, [tokenHash])).length > 0) throw refuse('bad-token');
      // A browser that someone else has signed in to must get no more of the last manager's news.
      await trx.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).where('id', '!=', id).execute();
      await trx
        .insertInto('push_subscriptions')
        .values({ id, token_hash: tokenHash, manager_id: managerId, endpoint, ...changed })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(changed))
        .execute();
      const others = await trx
        .selectFrom('push_subscriptions')
        .select('id')
        .where('manager_id', '=', managerId)
        .where('id', '!=', id)
        .orderBy('changed_at', 'desc')
        .execute();
      for (const surplus of others.slice(MOST_SUBSCRIPTIONS - 1)) await removeSubscription(trx, managerId, surplus.id);
    });
    return id;
  }
}

export async function removeSubscription(db: Store, managerId: string, id: string): Promise<void> {
  await db.deleteFrom('push_subscriptions').where('id', '=', id).where('manager_id', '=', managerId).execute();
}

export async function isSubscribed(db: Store, managerId: string): Promise<boolean> {
  const first = db.selectFrom('push_subscriptions').select('id').where('manager_id', '=', managerId).limit(1);
  return (await first.executeTakeFirst()) !== undefined;
}

/** Without the endpoints' paths and the keys, which like tokens are credentials. */
export async function exportSubscriptions(db: Store, managerId: string): Promise<object[]> {
  const own = db.selectFrom('push_subscriptions').selectAll().where('manager_id', '=', managerId);
  return (await own.orderBy('changed_at').execute()).map(({ endpoint, settings, changed_at }) => {
    const { language, timeZone, muted }: SubscriptionSettings = JSON.parse(settings);
    return { service: new URL(endpoint).host, language, timeZone, muted, changedAt: changed_at };
  });
}
