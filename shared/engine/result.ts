import { MIN_PLAYERS } from '../tactics/limits.ts';
import type { Award } from './events.ts';
import { logFullTime } from './log.ts';
import { INJURED } from './selection.ts';
import type { Pair } from './sides.ts';
import { type Match, opponentOf, type Team } from './state.ts';

const WALKOVER = 3;

export function endMatch(match: Match, winner: Team | null, awarded: Award | null = null): void {
  logFullTime(match, winner ? winner.side : null, awarded);
  match.phase = 'over';
}

/** The other side is awarded 3–0, or the score as played if that is worse. */
export function giveUp(match: Match, team: Team, reason: Award['reason']): void {
  const winner = opponentOf(match, team);
  const score: Pair<number> = [0, 0];
  if (winner.goals - team.goals >= WALKOVER) [score[winner.index], score[team.index]] = [winner.goals, team.goals];
  else score[winner.index] = WALKOVER;
  endMatch(match, winner, { reason, by: team.side, score });
}

/** An injured player who may yet be replaced counts until the next minute starts. */
export function isTooFew({ sheet, selection }: Team, mayReplace: boolean): boolean {
  return sheet.onPitch + Number(mayReplace && selection.status.includes(INJURED)) < MIN_PLAYERS;
}
