/** Goes up whenever the same setup, seed, journal and tuning would play out differently. Golden matches check it. */
export const ENGINE_VERSION = 1;
