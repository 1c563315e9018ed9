export const SUBSTITUTIONS = 5;
export const STOPPAGES = 3;
/** Extra time adds one substitution, and one stoppage. */
export const MAX_SUBSTITUTIONS = SUBSTITUTIONS + 1;
export const MAX_ORDERS = 8;
/** With fewer on the pitch, a side forfeits. */
export const MIN_PLAYERS = 7;
