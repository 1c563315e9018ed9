import { cupReminderJob } from '../competitions/cup-notifications.ts';
import { LEAGUE_REMINDER_JOB, leagueReminderJob } from '../competitions/leagues/reminders.ts';
import { premiseHolds } from '../competitions/premises.ts';
import { CUP_REMINDER_JOB } from '../competitions/write-cup.ts';
import { challengeNotification } from '../matchmaking/challenge-notification.ts';
import { Attention } from '../notifications/attention.ts';
import { pushServiceOf as knownPushServiceOf, type PushServiceRule } from '../notifications/push-services.ts';
import { notify, PUSH_JOB } from '../notifications/queue.ts';
import { PushSender } from '../notifications/sender.ts';
import { Subscriptions } from '../notifications/subscriptions.ts';
import { Vapid } from '../notifications/vapid.ts';
import type { LeagueLayer } from './leagues.ts';

export interface NotificationLayer extends LeagueLayer {
  vapid: Vapid;
  subscriptions: Subscriptions;
  attention: Attention;
  pushSender: PushSender;
}

/** The layers below store notifications with `notify`. This sends them. */
export function addNotifications(
  below: LeagueLayer,
  pushServiceOf: PushServiceRule = knownPushServiceOf,
): NotificationLayer {
  const { db, clock, log, limits, pubsub, jobs, challenges } = below;
  const vapid = new Vapid(db, clock);
  const attention = new Attention(pubsub, clock);
  const pushSender = new PushSender({ db, clock, log, vapid, attention, pushServiceOf, premiseHolds });
  jobs.handle(PUSH_JOB, pushSender.job);
  jobs.handle(CUP_REMINDER_JOB, cupReminderJob);
  jobs.handle(LEAGUE_REMINDER_JOB, leagueReminderJob);
  challenges.onSent.push((trx, sent) => notify(trx, [challengeNotification(sent, clock.date())]));
  const subscriptions = new Subscriptions({ db, clock, limits, pushServiceOf });
  return { ...below, vapid, subscriptions, attention, pushSender };
}
