import type { Chances } from '../view/report-types.ts';

const FULL_TIME = 90;
/** The big screen stays on a match until another is this much better, so that it does not flit about. */
const WORTH_A_SWITCH = 15;
/** By how many people manage. One is enough to draw the screen from a like match between computers. */
const WORTH_OF_PEOPLE = [0, 22, 30];

export interface Drama {
  chances: Chances;
  minute: number;
  goals: number;
  /** How many of the two sides a person manages. */
  people: number;
}

/** From 0 to 100: high when the result is in doubt and time is short, and higher with goals and with people in charge. */
export function excitementOf({ chances, minute, goals, people }: Drama): number {
  const doubt = Math.min(1, 2 * (1 - Math.max(...chances)));
  // Late in a level game a draw is the likeliest result, yet nothing is more open.
  const balance = 1 - Math.abs(chances[0] - chances[2]);
  const lateness = Math.min(1, minute / FULL_TIME);
  return Math.round(Math.max(doubt, balance) * (25 + 35 * lateness) + 2 * Math.min(goals, 5) + WORTH_OF_PEOPLE[people]);
}

/** Null when nothing is on. */
export function matchToFollow(excitement: ReadonlyMap<string, number>, showing: string | null): string | null {
  const worth = (id: string): number => (excitement.get(id) ?? 0) + (id === showing ? WORTH_A_SWITCH : 0);
  return [...excitement.keys()].sort((a, b) => worth(b) - worth(a))[0] ?? null;
}
