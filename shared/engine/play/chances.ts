import { CENTRE } from '../../tactics/lanes.ts';
import { roll } from '../dice.ts';
import { HEADER, LONG_SHOOTER, SHOOTER } from '../layout.ts';
import { NOBODY } from '../selection.ts';
import { COUNTER, HIGH_LINE } from '../touches.ts';
import type { Tuning } from '../tuning.ts';
import { shoot } from './shots.ts';
import { attacker, type Spell } from './spell.ts';

const OPEN_PLAY_KINDS = ['long-shot', 'shot', 'cross', 'cut-back', 'dribble', 'through-ball'] as const;
type OpenPlayKind = (typeof OPEN_PLAY_KINDS)[number];

function weightOf({ lane, manner }: Spell, shots: Tuning['shots'], kind: OpenPlayKind): number {
  const { weight, centre, flank } = shots.kinds[kind];
  return (
    weight *
    (lane === CENTRE ? centre : flank) *
    (kind === 'through-ball' && manner & HIGH_LINE ? shots.highLineThroughBall : 1)
  );
}

function kindOfChance(spell: Spell): OpenPlayKind | 'counter' {
  if (spell.manner & COUNTER) return 'counter';
  const { shots } = spell.tuning;
  let total = 0;
  for (const kind of OPEN_PLAY_KINDS) total += weightOf(spell, shots, kind);
  let left = roll(spell.dice) * total;
  for (const kind of OPEN_PLAY_KINDS) {
    left -= weightOf(spell, shots, kind);
    if (left < 0) return kind;
  }
  return 'shot';
}

/** The player in the final third goes alone, or finds someone else. */
export function takeChance(spell: Spell, carrier: number, creator: number): void {
  const kind = kindOfChance(spell);
  const finish = spell.tuning.shots.kinds[kind];
  const header = roll(spell.dice) < finish.header;
  const assisted = roll(spell.dice) < finish.assisted;
  if (kind === 'dribble') {
    shoot(spell, kind, finish, creator, assisted && carrier !== creator ? carrier : NOBODY, header);
    return;
  }
  const passer = assisted ? creator : NOBODY;
  const shooter = attacker(spell, header ? HEADER : kind === 'long-shot' ? LONG_SHOOTER : SHOOTER, passer);
  shoot(spell, kind, finish, shooter, passer, header);
}
