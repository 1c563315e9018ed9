import { DAY_MS } from '../../shared/durations.ts';
import type { Notification } from '../notifications/notification.ts';
import type { SentChallenge } from './challenges.ts';

/** It leads home, where the challenge can be accepted or declined, so the invite stays out of the message. */
export function challengeNotification({ matchId, from, toId }: SentChallenge, now: number): Notification {
  return {
    to: toId,
    message: 'challenge.sent',
    values: { name: from.name },
    key: matchId,
    group: from.id,
    path: '/',
    shownOn: [`/match/${matchId}`],
    expiresAt: now + DAY_MS,
    premise: { type: 'open-challenge', matchId },
  };
}
