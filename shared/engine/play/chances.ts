import { pick, share } from '../dice.ts';
import { HEADER, LONG_SHOOTER, SHOOTER } from '../layout.ts';
import { NOBODY } from '../selection.ts';
import { routeOf } from '../tables.ts';
import { shoot } from './shots.ts';
import { attacker, type Spell } from './spell.ts';

/** The player in the final third finds a shooter, or the ball breaks for one. */
export function takeChance(spell: Spell, creator: number): void {
  const { dice, tables } = spell;
  const attempt = tables.openPlay[pick(dice, tables.kinds[routeOf(spell.manner, spell.lane)])];
  const header = share(dice.next()) < attempt.header;
  const passer = share(dice.next()) < attempt.assisted ? creator : NOBODY;
  const shooter = attacker(spell, header ? HEADER : attempt.fromRange ? LONG_SHOOTER : SHOOTER, passer);
  shoot(spell, attempt, shooter, passer, header);
}
