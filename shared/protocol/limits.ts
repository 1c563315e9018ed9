import { DAY_MS } from '../durations.ts';

/** Carries a private server's passcode, percent-encoded. */
export const PASSCODE_HEADER = 'X-Dugout-Passcode';
export const MAX_NAME_LENGTH = 100;
export const USERNAME_LENGTH = { min: 3, max: 30 };
export const PASSWORD_LENGTH = { min: 8, max: 200 };
export const MAX_CHAT_LENGTH = 280;
/** For each match or cup. */
export const CHAT_LINES_KEPT = 50;
export const MAX_SAVED_PLANS = 30;
export const MIN_PACE_MS = 10;
export const MAX_PACE_MS = 60_000;

export const PAUSES = 2;
export const PAUSE_MS = 45_000;
/** How long an injury or a lost goalkeeper holds the clock for a manager who is present. */
export const DECISION_MS = 15_000;
/** A match that has not kicked off this long after it was made is deleted. */
export const LOBBY_KEPT_MS = 7 * DAY_MS;
