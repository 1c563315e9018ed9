/** In the built page's folder. */
export const PRELOADS_FILE = 'preloads.json';

/** By language and screen: the paths of the scripts, styles and fonts that it needs, beyond those that its HTML names. */
export type Preloads = Record<string, Record<'any' | 'match' | 'lobby', string[]>>;
