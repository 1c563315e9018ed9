import { CENTRE, facing } from '../../tactics/lanes.ts';
import { wins } from '../contest.ts';
import { share } from '../dice.ts';
import { BLOCKER, CARRIER, CLEARER, CREATOR, PRESSER, SHOOTER, TACKLER } from '../layout.ts';
import { logIncident } from '../log.ts';
import { chanceIndex } from '../matchup.ts';
import { isOffside } from '../offside.ts';
import { NOBODY } from '../selection.ts';
import { routeOf } from '../tables.ts';
import { countBuild } from '../tally.ts';
import { ADVANCED, BUILT, COUNTER, HIGH_LINE, LONG, LOST, PRESSED, WON } from '../touches.ts';
import { takeChance } from './chances.ts';
import { foul, isFoul } from './fouls.ts';
import { clearDanger } from './goalmouth.ts';
import { attacker, defender, restartWith, type Spell, starter, touch } from './spell.ts';

/** How each side goes about this sequence. Its levers say how often; a byte of one draw says whether this time. */
function chooseManner(spell: Spell, counter: boolean): void {
  const { matchup } = spell.attack;
  const draw = spell.dice.next();
  const across = draw >>> 24;
  spell.lane = +(across >= matchup.left) + +(across >= matchup.notRight);
  const line = +(((draw >> 16) & 255) < matchup.highLine) * HIGH_LINE;
  const length = +(((draw >> 8) & 255) < matchup.long) * LONG;
  const press = +((draw & 255) < matchup.pressed) * PRESSED;
  spell.manner = line | (counter ? COUNTER : length | press);
}

/** The side that has just won the ball may break at once, above all when its press has cut out a short pass. */
export function turnOver(spell: Spell, robbed: boolean): void {
  const odds = spell.attack.matchup.countered * (robbed ? spell.tuning.play.counter.robbed : 1);
  if (wins(share(spell.dice.next()), odds)) restartWith(spell, 'counter', spell.defence);
}

/** Where each stage is played, as the first of its third's three places in `ZONES`. */
const [OWN_THIRD, MIDDLE_THIRD, FINAL_THIRD] = [0, 3, 6];

/** Whether the player on the ball gets past the one who meets him, given the odds between their sides. */
function winsDuel({ attack, defence }: Spell, draw: number, odds: number, holder: number, stopper: number): boolean {
  const ours = odds * attack.matchup.edges[holder];
  return share(draw) * (ours + defence.sheet.defenders.edges[stopper]) < ours;
}

/** The attack ends at the stage after `reached`. */
function stop(spell: Spell, reached: number, holder: number, stopper: number): void {
  touch(spell, LOST, stopper);
  if (isFoul(spell, stopper)) foul(spell, holder, stopper, reached === ADVANCED);
  else if (reached !== ADVANCED || !clearDanger(spell, holder, stopper))
    turnOver(spell, reached === WON && (spell.manner & (PRESSED | LONG)) === PRESSED);
}

function attackBox(spell: Spell, carrier: number): void {
  const { match, dice, tables, attack, lane, manner } = spell;
  const { matchup } = attack;
  const route = routeOf(manner, lane);
  const offside = isOffside(spell, route);
  const creator = offside ? attacker(spell, SHOOTER, carrier) : attacker(spell, CREATOR + lane, NOBODY);
  touch(spell, ADVANCED, creator);
  attack.tally.entries[lane]++;
  if (offside) {
    logIncident(match, 'offside', attack, creator);
    restartWith(spell, 'keep', spell.defence);
    return;
  }
  match.second += spell.stride;
  const odds =
    matchup.chance[chanceIndex(lane !== CENTRE, (manner & (HIGH_LINE | COUNTER)) !== 0)] *
    tables.toChance[route] *
    matchup.openness *
    matchup.overloads.zones[FINAL_THIRD + lane];
  const draw = dice.next();
  const blocker = defender(spell, BLOCKER + facing(lane), draw);
  if (winsDuel(spell, draw, odds, creator, blocker)) takeChance(spell, creator);
  else stop(spell, ADVANCED, creator, blocker);
}

function goUpLane(spell: Spell): void {
  const { match, dice, tables, attack, lane, manner } = spell;
  const carrier = attacker(spell, CARRIER + lane, NOBODY);
  touch(spell, BUILT, carrier);
  attack.tally.attempts[lane]++;
  match.second += spell.stride;
  const { matchup } = attack;
  const odds = matchup.lane[lane] * tables.upLane[routeOf(manner, lane)] * matchup.overloads.zones[MIDDLE_THIRD + lane];
  const draw = dice.next();
  const tackler = defender(spell, TACKLER + facing(lane), draw);
  if (winsDuel(spell, draw, odds, carrier, tackler)) attackBox(spell, carrier);
  else stop(spell, BUILT, carrier, tackler);
}

/** Stages two to five, for the side that has won the ball. A counter starts beyond the press. */
export function playSequence(spell: Spell, counter: boolean): void {
  chooseManner(spell, counter);
  const { match, dice, tables, attack, lane, manner } = spell;
  const first = counter ? attacker(spell, CARRIER + lane, NOBODY) : starter(spell);
  touch(spell, WON, first);
  countBuild(attack.tally, manner);
  match.second += spell.stride;
  const { press, overloads } = attack.matchup;
  const odds =
    press[manner & (LONG | PRESSED)] * tables.pastPress[routeOf(manner, lane)] * overloads.zones[OWN_THIRD + lane];
  const draw = dice.next();
  if (counter || wins(share(draw), odds)) goUpLane(spell);
  else stop(spell, WON, first, defender(spell, PRESSER + (manner & LONG) * (CLEARER - PRESSER), draw));
}
