export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** Always 24 hours. A day of the calendar may be an hour longer or shorter. */
export const DAY_MS = 24 * HOUR_MS;
