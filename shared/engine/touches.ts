import { LANES, type Lane } from '../tactics/lanes.ts';
import { SIDES, type Side } from './sides.ts';

/**
 * A sequence is recorded as the touches that it is made of, each at its own moment, so that showing one gives
 * away nothing of the next.
 *
 * - `won`: starts a sequence, at the back, or in midfield on a counter.
 * - `built`: past the press, into midfield.
 * - `advanced`: up the lane, into the final third.
 * - `chance`: the ball reaches the shooter. The shot follows as an event, which says where from.
 * - `set-piece`: the taker of a corner, a free kick or a penalty stands over the ball.
 * - `lost`: ends the sequence. Only here is `player` one of the other side: the one who stopped it.
 */
export const STAGES = ['won', 'built', 'advanced', 'chance', 'set-piece', 'lost'] as const;
export type Stage = (typeof STAGES)[number];
export const WON = 0;
export const BUILT = 1;
export const ADVANCED = 2;
export const CHANCE = 3;
export const SET_PIECE = 4;
export const LOST = 5;

/** The manner of a sequence, as bits. */
export const LONG = 1;
export const PRESSED = 2;
export const HIGH_LINE = 4;
export const COUNTER = 8;

/** A touch of a long ball counts for less possession than one of short passing does. */
export const LONG_BALL_TIME = 0.5;

export interface Touch {
  moment: number;
  /** The side whose sequence this is. */
  side: Side;
  stage: Stage;
  lane: Lane;
  /** A place in the team's list of players. */
  player: number;
  /** The side plays out with a long ball. */
  long: boolean;
  /** The other side presses, */
  pressed: boolean;
  /** and holds a high line. */
  highLine: boolean;
  counter: boolean;
}

/** Stored reports hold these numbers, so the layout is fixed: moment 14 bits, manner 4, lane 2, stage 3, side 1, player 6. */
export function packTouch(
  moment: number,
  manner: number,
  lane: number,
  stage: number,
  side: number,
  player: number,
): number {
  return (moment << 16) | (manner << 12) | (lane << 10) | (stage << 7) | (side << 6) | player;
}

export function momentOfPacked(packed: number): number {
  return packed >> 16;
}

export function mannerOfPacked(packed: number): number {
  return (packed >> 12) & 15;
}

export function laneOfPacked(packed: number): number {
  return (packed >> 10) & 3;
}

export function stageOfPacked(packed: number): number {
  return (packed >> 7) & 7;
}

export function sideOfPacked(packed: number): number {
  return (packed >> 6) & 1;
}

export function playerOfPacked(packed: number): number {
  return packed & 63;
}

/** A side and a player together, as the low bits of a touch or of a mark of fitness. It is below `SIDES_AND_PLAYERS`. */
export function packWho(side: number, player: number): number {
  return (side << 6) | player;
}

export const SIDES_AND_PLAYERS = 128;

export function whoOfPacked(packed: number): number {
  return packed & (SIDES_AND_PLAYERS - 1);
}

export function unpackTouch(packed: number): Touch {
  const manner = mannerOfPacked(packed);
  return {
    moment: momentOfPacked(packed),
    side: SIDES[sideOfPacked(packed)],
    stage: STAGES[stageOfPacked(packed)],
    lane: LANES[laneOfPacked(packed)],
    player: playerOfPacked(packed),
    long: (manner & LONG) !== 0,
    pressed: (manner & PRESSED) !== 0,
    highLine: (manner & HIGH_LINE) !== 0,
    counter: (manner & COUNTER) !== 0,
  };
}

export interface FitnessMark {
  moment: number;
  side: Side;
  player: number;
  percent: number;
}

/** Stored like a touch: moment 14 bits, percent 9, side 1, player 6. */
export function packFitness(moment: number, percent: number, side: number, player: number): number {
  return (moment << 16) | (percent << 7) | (side << 6) | player;
}

export function percentOfPacked(packed: number): number {
  return (packed >> 7) & 511;
}

export function unpackFitness(packed: number): FitnessMark {
  return {
    moment: momentOfPacked(packed),
    side: SIDES[sideOfPacked(packed)],
    player: playerOfPacked(packed),
    percent: percentOfPacked(packed),
  };
}
