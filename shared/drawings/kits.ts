import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import lab from 'colord/plugins/lab';
import type { Pair } from '../engine/sides.ts';
import type { Identity } from '../squad/identity.ts';

extend([a11y, lab]);

/** What a side wears in one match. All are `#rrggbb`. */
export interface Kit {
  shirt: string;
  trim: string;
  /** Black or white: whichever reads on the shirt. */
  text: string;
  /** The side's colour for text and charts on a light surface, */
  onLight: string;
  /** and on a dark one. */
  onDark: string;
}

export const LIGHT_SURFACE = '#f2f1eb';
export const DARK_SURFACE = '#1c2933';
const READABLE_CONTRAST = 4.5;
/** In CIEDE2000, from 0 to 1. Closer colours are confused in a chart, */
export const CLASH_BELOW = 0.25;
/** and these at the size of a player on the pitch, as teal and navy are. */
const SHIRTS_CLASH_BELOW = 0.4;
const CHANGE_SHIRTS = ['#ffffff', '#15181c', '#ffb000', '#2f7bff', '#e6399b', '#12b886'];

export function textOn(background: string): string {
  return colord(background).contrast('#ffffff') >= READABLE_CONTRAST ? '#ffffff' : '#000000';
}

function readableOn(surface: string, colour: string): string {
  const step = colord(surface).isDark() ? 0.02 : -0.02;
  let shade = colour;
  while (colord(shade).contrast(surface) < READABLE_CONTRAST) shade = colord(shade).lighten(step).toHex();
  return shade;
}

function chromaOf(colour: string): number {
  const { a, b } = colord(colour).toLab();
  return Math.hypot(a, b);
}

/** A white or black shirt would chart as grey, so such a side is charted in its trim. */
function signatureOf(shirt: string, trim: string): string {
  return chromaOf(shirt) < 15 && chromaOf(trim) > chromaOf(shirt) ? trim : shirt;
}

/** The first candidate that differs enough once it is shaded, or else the one that differs most. */
function firstUnlike(
  rival: string,
  candidates: string[],
  enough: number,
  shade = (colour: string): string => colour,
): string {
  let best = { colour: '', gap: -1 };
  for (const candidate of candidates) {
    const colour = shade(candidate);
    const gap = colord(colour).delta(rival);
    if (gap >= enough) return colour;
    if (gap > best.gap) best = { colour, gap };
  }
  return best.colour;
}

function kitOf({ colours: [shirt, trim] }: Pick<Identity, 'colours'>): Kit {
  const signature = signatureOf(shirt, trim);
  return {
    shirt,
    trim,
    text: textOn(shirt),
    onLight: readableOn(LIGHT_SURFACE, signature),
    onDark: readableOn(DARK_SURFACE, signature),
  };
}

/** The visitors change when the colours clash: to their trim if that will do, else to a change strip. */
export function kitsOf([homeClub, awayClub]: Pair<Pick<Identity, 'colours'>>): Pair<Kit> {
  const home = kitOf(homeClub);
  const [first, second] = awayClub.colours;
  const shirt = firstUnlike(home.shirt, [first, second, ...CHANGE_SHIRTS], SHIRTS_CLASH_BELOW);
  const trim = shirt === first ? second : first;
  const candidates = [signatureOf(shirt, trim), shirt, trim, ...CHANGE_SHIRTS];
  const onLight = firstUnlike(home.onLight, candidates, CLASH_BELOW, (colour) => readableOn(LIGHT_SURFACE, colour));
  const onDark = firstUnlike(home.onDark, candidates, CLASH_BELOW, (colour) => readableOn(DARK_SURFACE, colour));
  return [home, { shirt, trim, text: textOn(shirt), onLight, onDark }];
}
