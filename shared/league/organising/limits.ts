import { DAY_MS } from '../../durations.ts';

export const MAX_ROUNDS_A_NIGHT = 6;
export const DEADLINE_MS = { min: 1000, max: 30 * DAY_MS };
export const MAX_PICK_MS = DAY_MS;
/** How far ahead a round can be postponed, or a break can end. */
export const MAX_DAYS_AHEAD = 365;
/** Under "when ready": how long the others have, from when the first person says so. */
export const READY_WAIT_MS = 2 * DAY_MS;
/** A manager who has not opened the league for this many rounds is shown as idle. */
export const IDLE_ROUNDS = 3;
/** During a break with no end, an organiser who stays away for this long gives way to the next manager to look in. */
export const ORGANISER_AWAY_MS = 30 * DAY_MS;
export const CLUB_LINK_MS = 7 * DAY_MS;
export const MOST_SHORTLISTED = 100;
export const BOARD_LINES_KEPT = 5000;
/** Leagues that are not closed: those that one manager is in, and those that were made from one address. */
export const MOST_LEAGUES = { manager: 20, address: 200 };
