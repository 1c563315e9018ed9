import { type Dice, roll } from '../engine/dice.ts';
import type { Pair, Side } from '../engine/sides.ts';
import type { Touch } from '../engine/touches.ts';
import type { Cue } from './cues.ts';
import type { Fielded } from './team-sheet.ts';
import type { Action, PlacedPlayer, Point, Restart } from './types.ts';

export interface Player extends Point {
  /** Among the 22. */
  place: number;
  team: Team;
  fielded: Fielded;
  /** His velocity, and the one that he is trying to reach. */
  vx: number;
  vy: number;
  wantX: number;
  wantY: number;
  /** Where he means to be in `withinS`, running no faster than `pace`. */
  targetX: number;
  targetY: number;
  withinS: number;
  pace: number;
  /** Until then he keeps to the run that he is on, because the ball or an opponent will meet him at its end. */
  committedUntil: number;
  driftX: number;
  driftY: number;
  /** The end of his run beyond the ball or the defence. */
  runsUntil: number;
  /** The opponent in his zone whom he minds. */
  man: Player | null;
}

export interface Team {
  side: Side;
  dir: number;
  other: Team;
  /** Those on the pitch, with the goalkeeper and without. */
  players: Player[];
  outfield: Player[];
  /** Null between his leaving and somebody's taking over. */
  keeper: Player | null;
  /** The opponent who is followed, and who follows him. */
  marking: { marked: Player; marker: Player } | null;
  /** When its defenders next choose whom to mind. */
  picksMenAt: number;
  /** Who took its last corner, and its last free kick near goal. */
  takers: Record<'corner' | 'free-kick', Player | null>;
  /** Seconds of possession in this period, and what the statistics count for it. */
  heldS: number;
  counted: number;
}

export interface Flight {
  from: Point;
  to: Point;
  start: number;
  end: number;
  /** The top of its arc. */
  peak: number;
  /** How high it still is when it gets there. */
  endHeight: number;
  shot: boolean;
  /** It is meant for nobody, so it bounces and rolls almost to rest. */
  loose: boolean;
  arrive: () => void;
}

export interface Ball extends Point {
  height: number;
  /** At a stoppage, the taker once he and the ball are ready. */
  holder: Player | null;
  /** When the holder would like to play it. */
  releaseAt: number;
  flight: Flight | null;
}

export interface Stoppage {
  restart: Restart | 'penalty';
  spot: Point;
  taker: Player;
  /** The taker whom the record names, while he is on his way. */
  named: Player | null;
  /** When the ball is fetched. After a goal, that ends the celebration. */
  fetchAt: number;
  /** Nothing in the record can hurry it more than this. */
  notBefore: number;
  /** When it is taken, unless the record needs it sooner. It is infinite for a set piece that the record will show. */
  takeAt: number;
  /** A free kick that the record shows no more of, and that is to be crossed. */
  crossed: boolean;
  scorer: Player | null;
}

/** The play that leads up to one cue. */
export interface Move {
  /** Where the ball is heading, if that is known. */
  spot: Point | null;
  /** Sends those who have a part in it to their places, after everybody has been given his place in the shape. */
  direct(): void;
  /** Plays the ball if it is time to. True once the move is over. */
  update(): boolean;
}

/** A period, while it is being played. */
export interface Play {
  now: number;
  dice: Dice;
  players: Player[];
  teams: Pair<Team>;
  /** The side in possession. */
  attack: Team;
  ball: Ball;
  stoppage: Stoppage | null;
  /** Those that have come into view and are not over. `move` is the first one's. */
  cues: Cue[];
  move: Move | null;
  /** The latest recorded touch of the attack in progress. Null between attacks. */
  touch: Touch | null;
  /** About when the next recorded attack will start. */
  idleUntil: number;
  /** The flank of the latest recorded touch, as its side sees it: −1, 1, or 0 for the centre. A corner is on that side. */
  cornerSide: number;
  /** Until then a set piece is on its way to goal, and those who lined up for it run in. */
  runInUntil: number;
  kickedOffAt: number;
  /** When players next choose where to go. */
  rethinkAt: number;
  posed: { player: Player; pose: PlacedPlayer['pose']; until: number } | null;
  actions: Action[];
}

export function happens({ dice }: Play, chance: number): boolean {
  return roll(dice) < chance;
}

export function anywhere({ dice }: Play, from: number, to: number): number {
  return from + (to - from) * roll(dice);
}

export function within(play: Play, [least, most]: readonly number[]): number {
  return anywhere(play, least, most);
}

/** Whether the record has something for him to do in the next few seconds. */
export function isCued({ cues }: Play, { place }: Player): boolean {
  return cues.some(({ player }) => player === place);
}

/** A corner, a penalty or a free kick near goal, whose taker and outcome the record gives. */
export function isSetPiece({ takeAt }: Stoppage): boolean {
  return takeAt === Number.POSITIVE_INFINITY;
}

/** Whether both sides take their places in and around the box for it. */
export function isLinedUp(stoppage: Stoppage): boolean {
  return stoppage.crossed || isSetPiece(stoppage);
}

/** How far a side's share of possession in this period is short of a half. The first few attacks say little. */
export function outplayed({ counted, other }: Team): number {
  return (other.counted - counted) / (2 * (counted + other.counted + 10));
}

export function withBall({ fielded }: Player, trait: number): boolean {
  return (fielded.withBall.traits & trait) !== 0;
}

export function withoutBall({ fielded }: Player, trait: number): boolean {
  return (fielded.withoutBall.traits & trait) !== 0;
}
