import { MINUTE_MS } from '../../shared/durations.ts';
import type { IdIn } from '../../shared/languages/area.ts';
import { t } from '../../shared/languages/en/push-messages.ts';
import { formatDate } from '../../shared/languages/formats.ts';
import type { Language } from '../../shared/languages/language.ts';
import type { NotificationKind, PushMessage } from '../../shared/protocol/notification-kinds.ts';

/** How long before a set kick-off its managers are reminded. */
export const REMINDER_MS = 15 * MINUTE_MS;

/** What must still be true when a notification is sent. */
export type Premise =
  | { type: 'open-challenge' | 'not-ready' | 'unfinished' | 'unseen-result'; matchId: string }
  | { type: 'cup-time'; cupId: string; at: number }
  | { type: 'open-trade'; leagueId: string; trade: number }
  | { type: 'awaited'; leagueId: string; season: number; round: number; kickOffAt?: number; proposedAt?: number };

export interface Notification {
  /** A manager's id. */
  to: string;
  /** Its kind, and after a dot the particular case. */
  message: IdIn<typeof t, 'title'>;
  /** `at` is a date, which is worded in the device's time zone. */
  values: { name?: string; competition?: string; home?: string; away?: string; players?: string[]; at?: number };
  /** Names the event. A device is sent one notification of a kind for each key. */
  key: string;
  /** Those of one kind and group replace each other on the device. Without one, each stands alone. */
  group?: string;
  path: string;
  /** The pages, besides home, that show the same news. Someone who is looking at one of them is not notified. */
  shownOn: string[];
  expiresAt: number;
  premise?: Premise;
}

export function kindOf({ message }: Notification): NotificationKind {
  return message.split('.')[0] as NotificationKind;
}

export function wordNotification(notification: Notification, language: Language, timeZone: string): PushMessage {
  const { message, key, group = key, path } = notification;
  const { at = 0, ...given } = notification.values;
  const values = {
    name: '',
    competition: '',
    home: '',
    away: '',
    players: [] as string[],
    ...given,
    time: formatDate(at, { timeStyle: 'short', timeZone }, language),
    day: formatDate(at, { weekday: 'long', day: 'numeric', month: 'long', timeZone }, language),
  };
  const words = t.in(language);
  const kind = kindOf(notification);
  const [title, body] = [words(`${message}.title`, values), words(`${message}.body`, values)];
  return { kind, title, body, language, path, tag: `${kind} ${group}` };
}
