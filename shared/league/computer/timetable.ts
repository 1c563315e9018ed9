import { roundsInSeason } from '../calendar.ts';
import type { CareerTuning } from '../tuning.ts';
import type { LeagueClub, World } from '../world.ts';

/** The computer's clubs that do business in the world's round: all in a season's first `opening`, and then a few in each. */
export function clubsDue({ clubs, round, rules }: World, opening: number, { computer }: CareerTuning): LeagueClub[] {
  const everyRounds = Math.ceil(roundsInSeason(rules) / computer.visits);
  return clubs.filter(({ human }, at) => !human && (round < opening || (round + at) % everyRounds === 0));
}
