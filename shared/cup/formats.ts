import { type Refusal, refusal } from '../languages/refusal.ts';
import type { CupSettings } from './cup.ts';

export const FORMATS = ['knockout', 'league', 'groups'] as const;
export const MIN_SIZE = 2;
export const MAX_SIZE = 64;
const MIN_GROUPS_SIZE = 6;
const MIN_THIRD_PLACE_SIZE = 4;
export const QUALIFIERS_PER_GROUP = 2;
const SMALLEST_GROUP = 3;

export type Format = Pick<CupSettings, 'format' | 'size' | 'legs' | 'thirdPlace'>;

export interface Round {
  /** The places in the bracket at this stage, which is 2 for the final. Null for a round of a table. */
  places: number | null;
  /** Null unless the round is one of two legs. */
  leg: 1 | 2 | null;
}

/** Why a size and a format do not go together, if they do not. */
export function misfitOf({ format, size, thirdPlace }: Format): Refusal | null {
  if (format === 'groups' && size < MIN_GROUPS_SIZE) {
    return refusal('bad-size.groups', { fewest: MIN_GROUPS_SIZE, size });
  }
  if (thirdPlace && format === 'league') return refusal('bad-size.league-third-place');
  if (thirdPlace && size < MIN_THIRD_PLACE_SIZE) {
    return refusal('bad-size.third-place', { fewest: MIN_THIRD_PLACE_SIZE });
  }
  return null;
}

/** A league is one table. Groups hold three to six clubs, and their number lets the top two fill a bracket. */
export function tableCountOf({ format, size }: Format): number {
  if (format === 'groups') return 2 ** Math.floor(Math.log2(size / SMALLEST_GROUP));
  return format === 'league' ? 1 : 0;
}

export function bracketSizeOf(shape: Format): number {
  if (shape.format === 'groups') return tableCountOf(shape) * QUALIFIERS_PER_GROUP;
  return shape.format === 'knockout' ? 2 ** Math.ceil(Math.log2(shape.size)) : 0;
}

export function tableRoundsOf(shape: Format): number {
  if (shape.format === 'knockout') return 0;
  const largest = Math.ceil(shape.size / tableCountOf(shape));
  return shape.legs * (largest % 2 === 0 ? largest - 1 : largest);
}

export function roundsOf(shape: Format): Round[] {
  const rounds = Array.from({ length: tableRoundsOf(shape) }, (): Round => ({ places: null, leg: null }));
  for (let places = bracketSizeOf(shape); places >= 2; places /= 2) {
    // Between two clubs the final is all there is, so it is what gets the two legs.
    if (shape.legs === 2 && (places > 2 || shape.size === 2)) {
      rounds.push({ places, leg: 1 }, { places, leg: 2 });
    } else {
      rounds.push({ places, leg: null });
    }
  }
  return rounds;
}

/** How many matches the club that does worst gets to play. */
export function fewestMatchesOf(shape: Format): number {
  const { format, size, legs, thirdPlace } = shape;
  if (format !== 'knockout') return legs * (Math.floor(size / tableCountOf(shape)) - 1);
  // Among three, the bye leads straight to the final. Among four, a third-place match catches both losers.
  return size === 3 ? 1 : legs + Number(size === 4 && thirdPlace);
}

/** For a format that sends someone home after one match: the shortest that does not. */
export function kinderFormatFor(shape: Format): Format | null {
  if (fewestMatchesOf(shape) > 1) return null;
  if (shape.size === 2) return { ...shape, legs: 2 };
  if (shape.size < MIN_GROUPS_SIZE) return { ...shape, format: 'league', thirdPlace: false };
  return { ...shape, format: 'groups' };
}
