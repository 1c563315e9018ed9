import { EVEN_TEMPER } from '../../squad/attributes.ts';
import { share } from '../dice.ts';
import { depart } from '../eleven.ts';
import { logCard, logIncident } from '../log.ts';
import { keeperOf, SENT_OFF } from '../selection.ts';
import { AGGRESSION, traitOf } from '../squad.ts';
import type { Team } from '../state.ts';
import { COUNTER } from '../touches.ts';
import { injure } from './injuries.ts';
import { restartWith, type Spell } from './spell.ts';

const HOTTEST_TEMPER = 20;

/** Hot-heads foul more, and the booked take care. */
export function isFoul({ dice, defence, tuning: { discipline } }: Spell, stopper: number): boolean {
  const luck = share(dice.next());
  if (luck >= defence.matchup.fouls * (1 + discipline.aggression * (HOTTEST_TEMPER - EVEN_TEMPER))) return false;
  const aggression = traitOf(defence.selection.squad, stopper, AGGRESSION);
  const chance = defence.matchup.fouls * (1 + discipline.aggression * (aggression - EVEN_TEMPER));
  return luck < chance && (luck < chance * discipline.booked || !defence.booked.includes(stopper));
}

/** Referees start lenient and lose patience. */
function showCard({ match, dice, tuning }: Spell, team: Team, player: number, cynical: boolean): void {
  const { discipline } = tuning;
  const strictness =
    (1 + (discipline.patience * (Math.min(match.minute, 90) - 45)) / 45) *
    team.matchup.cards *
    (cynical ? discipline.cynical : 1) *
    (team.index === 1 && !match.setup.neutral ? discipline.away : 1);
  const booked = team.booked.includes(player);
  const verdict = share(dice.next()) / strictness;
  const red = verdict < discipline.red;
  if (!red && verdict >= discipline.red + discipline.yellow * (booked ? discipline.secondYellow : 1)) return;
  match.lostMinutes += tuning.stoppage.card;
  logCard(match, team, player, red ? 'red' : booked ? 'second-yellow' : 'yellow');
  if (red || booked) depart(match, team, player, SENT_OFF);
  else team.booked.push(player);
}

export function foul(spell: Spell, holder: number, stopper: number, finalThird: boolean): void {
  const { match, dice, tuning, attack, defence } = spell;
  const { discipline } = tuning;
  if (share(dice.next()) < discipline.byAttacker) {
    logIncident(match, 'foul', attack, holder);
    restartWith(spell, 'keep', defence);
    showCard(spell, attack, holder, false);
    return;
  }
  const penalty = finalThird && share(dice.next()) < discipline.penalty;
  const culprit = penalty && share(dice.next()) < discipline.keeperFoul ? keeperOf(defence.selection) : stopper;
  logIncident(match, 'foul', defence, culprit);
  restartWith(spell, penalty ? 'penalty' : finalThird ? 'free-kick' : 'keep', attack);
  if (penalty) {
    logIncident(match, 'penalty-won', attack, holder);
    match.lostMinutes += tuning.stoppage.penalty;
  }
  showCard(spell, defence, culprit, penalty || (spell.manner & COUNTER) !== 0);
  if (share(dice.next()) < tuning.injuries.fromFoul) injure(match, attack, holder);
}
