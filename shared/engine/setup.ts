import type { Plan, TeamCommand } from '../protocol/tactics.ts';
import type { Identity } from '../squad/identity.ts';
import type { Player } from '../squad/player.ts';
import type { Pair, Side } from './sides.ts';

export const MODELS = ['possession', 'lines', 'sums'] as const;
export type Model = (typeof MODELS)[number];

/**
 * Who makes a side's changes. Under `manager` the assistant makes only those forced by an injury or a lost
 * goalkeeper, and only if the next minute starts with no answer. The other two are the AI manager's levels.
 */
export const CONTROLS = ['manager', 'easy', 'normal'] as const;
export type Control = (typeof CONTROLS)[number];

export interface TeamSetup extends Identity {
  players: Player[];
  plan: Plan;
  control: Control;
  /** Percent by player id; 100 where not given. */
  fitness?: Record<string, number>;
  unavailable?: string[];
}

export interface Setup {
  model: Model;
  neutral: boolean;
  /** A winner is needed. */
  knockout: boolean;
  /** The first leg's goals, by this match's sides. */
  firstLeg?: Pair<number>;
  teams: Pair<TeamSetup>;
}

/** A line of the journal. It applies just before its tick is played; tick 0 is the first minute. */
export interface Entry {
  tick: number;
  side: Side;
  /** Comes back in the notice that says what became of the command. */
  id: string;
  command: TeamCommand | { type: 'delegate'; control: Control };
}
