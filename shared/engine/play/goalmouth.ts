import { CENTRE, LEFT, RIGHT } from '../../tactics/lanes.ts';
import { share } from '../dice.ts';
import { logIncident } from '../log.ts';
import { restartWith, type Spell } from './spell.ts';

export function goalFor(spell: Spell): void {
  const { match } = spell;
  spell.attack.goals++;
  match.lostMinutes += spell.tuning.stoppage.goal;
  match.stirredAt = match.tick;
  match.stale = true;
  restartWith(spell, 'keep', spell.defence);
}

/** The event names the player who won it. */
export function awardCorner(spell: Spell, winner: number): void {
  logIncident(spell.match, 'corner', spell.attack, winner);
  restartWith(spell, 'corner', spell.attack);
  if (spell.lane === CENTRE) spell.match.restartLane = share(spell.dice.next()) < 0.5 ? LEFT : RIGHT;
}

/** A defender has got to the ball first near his own goal. True if it went behind, or in. */
export function clearDanger(spell: Spell, holder: number, stopper: number): boolean {
  const { ownGoal, cornerFromAttack } = spell.tuning.setPieces;
  const luck = share(spell.dice.next());
  if (luck >= ownGoal + cornerFromAttack) return false;
  spell.match.second += spell.beat;
  if (luck < ownGoal) {
    logIncident(spell.match, 'own-goal', spell.defence, stopper);
    goalFor(spell);
  } else awardCorner(spell, holder);
  return true;
}
