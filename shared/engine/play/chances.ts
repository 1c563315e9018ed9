import { pick, share } from '../dice.ts';
import { HEADER, LONG_SHOOTER, SHOOTER } from '../layout.ts';
import { NOBODY } from '../selection.ts';
import { routeOf } from '../tables.ts';
import { shoot } from './shots.ts';
import { attacker, type Spell } from './spell.ts';

/** The player in the final third goes alone, or finds someone else. */
export function takeChance(spell: Spell, carrier: number, creator: number): void {
  const { dice, tables } = spell;
  const attempt = tables.openPlay[pick(dice, tables.kinds[routeOf(spell.manner, spell.lane)])];
  const header = share(dice.next()) < attempt.header;
  const assisted = share(dice.next()) < attempt.assisted;
  const alone = attempt.kind === 'dribble';
  const passer = !assisted ? NOBODY : !alone ? creator : carrier === creator ? NOBODY : carrier;
  const shooter = alone
    ? creator
    : attacker(spell, header ? HEADER : attempt.fromRange ? LONG_SHOOTER : SHOOTER, passer);
  shoot(spell, attempt, shooter, passer, header);
}
