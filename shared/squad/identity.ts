/** How a club looks and is called. */
export interface Identity {
  name: string;
  /** Shirt and trim, as `#rrggbb`. */
  colours: [string, string];
  /** A whole number from which the page draws the crest. */
  crest: number;
}
