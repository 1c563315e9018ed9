import { CENTRE, facing, LEFT, RIGHT } from '../../tactics/lanes.ts';
import { roll } from '../dice.ts';
import { BLOCKER, CARRIER, CLEARER, CREATOR, PRESSER, STARTER, TACKLER } from '../layout.ts';
import { logIncident } from '../log.ts';
import { ADVANCED, BUILT, COUNTER, HIGH_LINE, LONG, LOST, PRESSED, WON } from '../touches.ts';
import { takeChance } from './chances.ts';
import { foul, isFoul } from './fouls.ts';
import { clearDanger } from './goalmouth.ts';
import { attacker, defender, restartWith, type Spell, touch } from './spell.ts';

/** How each side goes about this sequence: its levers say how often, the dice say whether this time. */
function chooseManner(spell: Spell, counter: boolean): void {
  const { dice, attack, defence } = spell;
  const across = roll(dice);
  spell.lane = across < attack.style.leftShare ? LEFT : across < attack.style.notRightShare ? CENTRE : RIGHT;
  const line = Number(roll(dice) < defence.style.highLineShare) * HIGH_LINE;
  spell.manner = counter
    ? COUNTER | line
    : line |
      (Number(roll(dice) < attack.style.longShare) * LONG) |
      (Number(roll(dice) < defence.style.pressShare) * PRESSED);
}

/** The attack ends at the stage after `reached`: by a foul, by a clearance, or by a tackle that may start a counter. */
function stop(spell: Spell, reached: number, holder: number, stopper: number): void {
  touch(spell, LOST, stopper);
  if (isFoul(spell, stopper)) foul(spell, holder, stopper, reached === ADVANCED);
  else if (reached === ADVANCED && clearDanger(spell, holder, stopper)) return;
  else if (spell.model.breaksAway(spell, reached === WON && (spell.manner & (PRESSED | LONG)) === PRESSED))
    restartWith(spell, 'counter', spell.defence);
}

function isOffside({ dice, manner, tuning }: Spell): boolean {
  const { rate, highLine, long } = tuning.play.offside;
  return roll(dice) < rate * (manner & HIGH_LINE ? highLine : 1) * (manner & LONG ? long : 1);
}

/** Stages two to five, for the side that has won the ball. A counter starts beyond the press. */
export function playSequence(spell: Spell, counter: boolean): void {
  const { match, model, stride } = spell;
  chooseManner(spell, counter);
  const { lane } = spell;
  const starter = attacker(spell, counter ? CARRIER + lane : STARTER);
  touch(spell, WON, starter);

  match.second += stride;
  if (!counter && !model.beatsPress(spell)) {
    stop(spell, WON, starter, defender(spell, spell.manner & LONG ? CLEARER : PRESSER));
    return;
  }
  const carrier = attacker(spell, CARRIER + lane);
  touch(spell, BUILT, carrier);

  match.second += stride;
  if (!model.getsUpLane(spell)) {
    stop(spell, BUILT, carrier, defender(spell, TACKLER + facing(lane)));
    return;
  }
  const creator = attacker(spell, CREATOR + lane);
  touch(spell, ADVANCED, creator);
  if (creator !== carrier && isOffside(spell)) {
    logIncident(match, 'offside', spell.attack, creator);
    restartWith(spell, 'keep', spell.defence);
    return;
  }

  match.second += stride;
  if (model.makesChance(spell)) takeChance(spell, carrier, creator);
  else stop(spell, ADVANCED, creator, defender(spell, BLOCKER + facing(lane)));
}
