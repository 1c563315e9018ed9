import type { FormationId } from '../tactics/formations.ts';
import type { Pair, Side } from './sides.ts';

export const CHANCE_KINDS = [
  'shot',
  'cross',
  'cut-back',
  'through-ball',
  'dribble',
  'long-shot',
  'counter',
  'rebound',
  'corner',
  'free-kick',
  'penalty',
] as const;
export type ChanceKind = (typeof CHANCE_KINDS)[number];
export const OUTCOMES = ['goal', 'saved', 'blocked', 'missed', 'woodwork'] as const;
export type Outcome = (typeof OUTCOMES)[number];
/** Events that say only who. A corner or a penalty names the player who won it. */
export const INCIDENT_TYPES = ['own-goal', 'corner', 'foul', 'penalty-won', 'offside', 'injury'] as const;
export type Incident = (typeof INCIDENT_TYPES)[number];
export const CARDS = ['yellow', 'second-yellow', 'red'] as const;
export type Card = (typeof CARDS)[number];

/** 45+2 is minute 45, added 2. Periods 3 and 4 are extra time, and 5 is the shoot-out. */
export interface MatchTime {
  period: number;
  minute: number;
  added: number;
}

interface Timed extends MatchTime {
  /** From 1, without gaps. */
  seq: number;
  tick: number;
  second: number;
}

interface ByPlayer extends Timed {
  side: Side;
  player: string;
}

export interface ShotEvent extends ByPlayer {
  type: 'shot';
  kind: ChanceKind;
  xg: number;
  outcome: Outcome;
  /** Who made the chance, if anyone did. */
  assist?: string;
  header: boolean;
  /** From the shooting side's own goal line (0) to the goal that it attacks (100). */
  x: number;
  /** From the shooting side's left touchline (0) to its right (100). */
  y: number;
}

/** Who stands in each slot of a formation. A player who has left the pitch marks an empty slot. */
export interface Lineup {
  formation: FormationId;
  players: string[];
}

/** At kick-off, and at any change of shape or of places. A substitute simply takes the slot of the player replaced. */
export interface ShapeEvent extends Timed {
  type: 'shape';
  side: Side;
  withBall: Lineup;
  withoutBall: Lineup;
}

export interface Award {
  reason: 'conceded' | 'forfeited';
  /** The side that gave the match up. */
  by: Side;
  score: Pair<number>;
}

/** Always the last event. */
export interface FullTimeEvent extends Timed {
  type: 'full-time';
  winner: Side | null;
  awarded: Award | null;
}

export type MatchEvent =
  | ShotEvent
  | ShapeEvent
  | FullTimeEvent
  | (ByPlayer & { type: Incident })
  | (ByPlayer & { type: 'card'; card: Card })
  | (ByPlayer & { type: 'substitution'; on: string })
  | (ByPlayer & { type: 'shootout-kick'; scored: boolean })
  | (Timed & { type: 'period-start' })
  | (Timed & { type: 'added-time'; minutes: number })
  | (Timed & { type: 'break' });

export const TICK_SECONDS = 60;
export const LAST_SECOND = TICK_SECONDS - 1;

/** A *moment* counts match seconds from kick-off, with no time for breaks. A viewer at a moment has seen all up to it. */
export function momentOf(event: Pick<Timed, 'tick' | 'second'>): number {
  return event.tick * TICK_SECONDS + event.second;
}

/** The moment of a match that has not kicked off. */
export const BEFORE_KICK_OFF = -1;
