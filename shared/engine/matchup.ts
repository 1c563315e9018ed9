import type { Deployed } from './deployment.ts';
import { EVEN_OVERLOADS } from './overloads.ts';
import { FRACTION, type Sheet } from './sheet.ts';

export const LEVEL = 2;

/**
 * The odds of one side's attacks against the other, stage by stage. They are worked out when a side or the score
 * changes, so that a contest during play is one multiplication and one roll.
 */
export class Matchup {
  /** An index into the tuning's lists by score. */
  standing = LEVEL;
  /** The factor on all of the side's strengths, for form, tiredness and coasting. */
  edge = FRACTION;
  /** This side's strength factor divided by the other side's, including home advantage. */
  upper = FRACTION;
  /** How the current score scales the odds of making a chance. */
  appetite = FRACTION;
  /** How the score and the clock together scale the odds of making a chance in this minute. */
  openness = FRACTION;
  ball = FRACTION;
  /** By the manner's bits for long and pressed; by lane; and by `chanceIndex`. */
  press = [FRACTION, FRACTION, FRACTION, FRACTION];
  lane = [FRACTION, FRACTION, FRACTION];
  chance = [FRACTION, FRACTION, FRACTION, FRACTION];
  /** Further factors on those three, for who outnumbers whom, and the two sides as they were counted. */
  overloads = EVEN_OVERLOADS;
  attackers: Deployed | null = null;
  defenders: Deployed | null = null;
  /** By player: his edge in a duel, once any marking is allowed for. */
  edges: readonly number[];
  /** The odds that the other side counter-attacks on winning the ball. */
  countered = FRACTION;
  /** Factors on a chance's odds, and on its xG once the goalkeeper is allowed for. */
  foot = FRACTION;
  header = FRACTION;
  quality = FRACTION;
  keeper = FRACTION;
  /** Out of 256 sequences: those that go left, left or through the centre, long, and that meet a press or a high line. */
  left = 0;
  notRight = 0;
  long = 0;
  pressed = 0;
  highLine = 0;
  /** The side's own habits: the share of its stops that are fouls, a factor on its cards, a minute's load, and more sequences a minute. */
  fouls = FRACTION;
  cards = FRACTION;
  intensity = FRACTION;
  hurry = FRACTION;

  constructor(sheet: Sheet) {
    this.edges = sheet.attackers.edges;
  }
}

/** `inBehind` is whether there is space behind the defence to run into. */
export function chanceIndex(flank: boolean, inBehind: boolean): number {
  return 2 * +flank + +inBehind;
}
