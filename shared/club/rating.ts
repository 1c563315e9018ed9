/** A new club's squad is rated this, and so is every levelled one. */
export const STARTING_RATING = 12;
