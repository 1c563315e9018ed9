/** Each has its own switch. */
export const NOTIFICATION_KINDS = ['kick-off', 'ready', 'challenge', 'offer', 'bids', 'result'] as const;

export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** A page in use says so this often. */
export const ATTENTION_EVERY_MS = 20_000;

/** What a push message holds, as JSON. */
export interface PushMessage {
  kind: NotificationKind;
  title: string;
  body: string;
  language: string;
  /** The page that it opens. */
  path: string;
  /** It replaces any notification on show that has the same tag. */
  tag: string;
}
