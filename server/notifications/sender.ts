import type { Logger } from 'pino';
import type { Clock } from '../platform/clock.ts';
import type { JobHandler } from '../platform/jobs/jobs.ts';
import { scheduleJob } from '../platform/jobs/schedule.ts';
import '../platform/languages.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Attention } from './attention.ts';
import { type Notification, type Premise, wordNotification } from './notification.ts';
import { type Outcome, post } from './post.ts';
import type { PushServiceRule } from './push-services.ts';
import { isMuted, PUSH_JOB } from './queue.ts';
import { ServiceRequests } from './requests.ts';
import { removeSubscription, type SubscriptionSettings } from './subscriptions.ts';
import type { Vapid } from './vapid.ts';

const RETRY_DELAYS_MS = [5000, 30_000, 120_000, 600_000, 3_600_000];

export interface SenderDeps {
  db: Store;
  clock: Clock;
  log: Logger;
  vapid: Vapid;
  attention: Attention;
  pushServiceOf: PushServiceRule;
  premiseHolds(trx: Store, premise: Premise, managerId: string): Promise<boolean>;
}

interface Queued {
  id: string;
  subscriptionId: string;
  endpoint: string;
  settings: SubscriptionSettings;
  notification: Notification;
  attempts: number;
}

async function findQueued(trx: Store, id: string): Promise<Queued | null> {
  const row = await trx
    .selectFrom('notifications')
    .innerJoin('push_subscriptions', 'push_subscriptions.id', 'subscription_id')
    .select(['subscription_id as subscriptionId', 'endpoint', 'attempts', 'settings', 'content'])
    .where('notifications.id', '=', id)
    .executeTakeFirst();
  return row?.content
    ? { ...row, id, settings: JSON.parse(row.settings), notification: JSON.parse(row.content) }
    : null;
}

/**
 * Runs the jobs that `notify` stores. A notification is marked as sent in its job's transaction and posted after it,
 * so it is never sent twice, and no transaction or other job waits for a push service.
 */
export class PushSender {
  private readonly services = new Map<string, ServiceRequests>();

  constructor(private readonly deps: SenderDeps) {}

  readonly job: JobHandler = async (trx, id) => {
    const { clock, pushServiceOf } = this.deps;
    const queued = await findQueued(trx, id);
    if (!queued) return;
    const service = pushServiceOf(queued.endpoint);
    if (!service || !(await this.isWanted(trx, queued))) {
      await trx.deleteFrom('notifications').where('id', '=', id).execute();
      return;
    }
    const requests = this.services.get(service) ?? new ServiceRequests(clock);
    this.services.set(service, requests);
    const waitMs = requests.waitMs();
    // It waits in the store and not in memory, so a crash does not lose it.
    if (waitMs > 0) return void (await scheduleJob(trx, { kind: PUSH_JOB, subject: id }, clock.date() + waitMs));
    await trx.updateTable('notifications').set({ content: null }).where('id', '=', id).execute();
    return async () => this.record(queued, service, await requests.run((signal) => this.send(queued, signal)));
  };

  close(): void {
    for (const requests of this.services.values()) requests.abortSoon();
  }

  private async isWanted(trx: Store, { notification, settings }: Queued): Promise<boolean> {
    const { clock, attention, premiseHolds } = this.deps;
    const { to, shownOn, expiresAt, premise } = notification;
    if (clock.date() >= expiresAt || isMuted(settings, notification)) return false;
    return !attention.isOn(to, ['/', ...shownOn]) && (!premise || premiseHolds(trx, premise, to));
  }

  private async send({ endpoint, settings, notification }: Queued, signal: AbortSignal): Promise<Outcome> {
    const { keys, language, timeZone, origin } = settings;
    return post({
      subscription: { endpoint, keys },
      message: wordNotification(notification, language, timeZone),
      authorization: await this.deps.vapid.authorization(endpoint, origin),
      keepMs: notification.expiresAt - this.deps.clock.date(),
      signal,
    });
  }

  private async record(queued: Queued, service: string, outcome: Outcome): Promise<void> {
    const { db, clock, log } = this.deps;
    const { id, subscriptionId, notification, attempts } = queued;
    if (outcome.type === 'gone') await removeSubscription(db, notification.to, subscriptionId);
    if (!('detail' in outcome)) return;
    const delayMs = RETRY_DELAYS_MS.at(attempts);
    if (outcome.type === 'failed' || delayMs === undefined) {
      log.warn({ service, detail: outcome.detail }, 'A notification was given up');
      return;
    }
    const dueAt = Math.min(clock.date() + Math.max(delayMs, outcome.afterMs), notification.expiresAt);
    log[attempts === 0 ? 'warn' : 'debug']({ service, detail: outcome.detail }, 'A notification will be tried again');
    await db.transaction().execute(async (trx) => {
      const again = { content: JSON.stringify(notification), attempts: attempts + 1 };
      await trx.updateTable('notifications').set(again).where('id', '=', id).execute();
      await scheduleJob(trx, { kind: PUSH_JOB, subject: id }, dueAt);
    });
  }
}
