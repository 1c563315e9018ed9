import { oneOf, share } from '../dice.ts';
import { depart } from '../eleven.ts';
import { LAST_SECOND } from '../events.ts';
import { fitnessOf } from '../fatigue.ts';
import { logIncident } from '../log.ts';
import { INJURED, PLAYING } from '../selection.ts';
import type { Match, Team } from '../state.ts';
import type { Spell } from './spell.ts';

/** Every injury ends the player's match. */
export function injure(match: Match, team: Team, player: number): void {
  logIncident(match, 'injury', team, player);
  match.lostMinutes += match.tuning.stoppage.injury;
  depart(match, team, player, INJURED);
}

/** Now and then a player pulls up with nobody near him, the more often the more tired he is. */
export function strain({ match, dice, tuning: { injuries } }: Spell): void {
  const worst = 1 + injuries.tired;
  if (share(dice.next()) >= 2 * injuries.strain * worst) return;
  const team = oneOf(dice, match.teams);
  const player = oneOf(dice, team.selection.withBall.players);
  if (
    team.selection.status[player] !== PLAYING ||
    share(dice.next()) * worst >= 1 + injuries.tired * (1 - fitnessOf(team, player))
  )
    return;
  match.second = LAST_SECOND - 1;
  injure(match, team, player);
}
