import type { CareerTuning } from '../tuning.ts';
import type { LeagueClub } from '../world.ts';

/**
 * The most that a computer's club pays one player, out of a wage budget. It pays far more for its few stars than for the
 * rest, so talent is spread over all the clubs, and each has weak spots. A person pays as he likes.
 */
export function topWageOf({ human }: LeagueClub, budget: number, isStar: boolean, { computer }: CareerTuning): number {
  const { star, other } = computer.topWage;
  return human ? Infinity : ((isStar ? star : other) * budget) / computer.squad.usual;
}
