import { isPerson } from '../../shared/protocol/bot-id.ts';
import { sha256 } from '../platform/crypto.ts';
import { scheduleJob } from '../platform/jobs/schedule.ts';
import { isSqlite } from '../platform/store/dialect.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store } from '../platform/store/tables.ts';
import { kindOf, type Notification } from './notification.ts';
import type { SubscriptionSettings } from './subscriptions.ts';

/** Sends one notification to one device. */
export const PUSH_JOB = 'push';

/** One that is being removed is passed over, so that a sign-out can neither fail nor block the caller's transaction. */
const selectSubscriptions = prepared((db, { managerIds }: { managerIds: string[] }) =>
  db
    .selectFrom('push_subscriptions')
    .select(['id', 'manager_id', 'settings'])
    .where('manager_id', 'in', managerIds)
    .$if(!isSqlite(db), (query) => query.forKeyShare().skipLocked()),
);

export function isMuted({ muted }: SubscriptionSettings, notification: Notification): boolean {
  return muted.includes(kindOf(notification));
}

/** Call it in the transaction that makes the news true. For people with no subscription, it costs one read in all. */
export async function notify(trx: Store, notifications: readonly Notification[]): Promise<void> {
  const managerIds = notifications.map(({ to }) => to).filter(isPerson);
  if (managerIds.length === 0) return;
  const { rows } = await selectSubscriptions(trx, { managerIds });
  for (const { id: subscription_id, manager_id, settings } of rows) {
    for (const notification of notifications) {
      if (notification.to !== manager_id || isMuted(JSON.parse(settings), notification)) continue;
      const id = sha256(`${subscription_id} ${kindOf(notification)} ${notification.key}`).slice(0, 24);
      const content = JSON.stringify(notification);
      const added = await trx
        .insertInto('notifications')
        .values({ id, subscription_id, content, attempts: 0, expires_at: notification.expiresAt })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      // Later than the jobs that are due at zero, such as a result's settlements and a kick-off.
      if (added) await scheduleJob(trx, { kind: PUSH_JOB, subject: id }, 1);
    }
  }
}

export async function deleteExpiredNotifications(db: Store, now: number): Promise<void> {
  await db.deleteFrom('notifications').where('expires_at', '<', now).execute();
}
