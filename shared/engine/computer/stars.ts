import { FORMATIONS, IN_GOAL } from '../../tactics/formations.ts';
import type { Lane } from '../../tactics/lanes.ts';
import type { Lineup } from '../events.ts';

export interface Star {
  id: string;
  lane: Lane;
}

/** Only those from this far up the pitch have enough of the ball to be worth a plan. */
const ATTACKERS_FROM_X = 55;
/** Rating points over the side's mean. Below this, marking a player costs more than it saves. */
const LEAST_GAP = 2;

/** The attacker who stands out from a side's outfield players, if one does. */
export function starOf(
  { formation, players }: Lineup,
  gone: readonly string[],
  abilityOf: (id: string) => number,
): Star | null {
  const outfield = FORMATIONS[formation]
    .map(({ x, y }, slot) => ({ id: players[slot], ability: abilityOf(players[slot]), x, y }))
    .filter(({ id }, slot) => slot !== IN_GOAL && !gone.includes(id));
  const mean = outfield.reduce((sum, { ability }) => sum + ability, 0) / outfield.length;
  const [best] = outfield
    .filter(({ x, ability }) => x >= ATTACKERS_FROM_X && ability >= mean + LEAST_GAP)
    .sort((a, b) => b.ability - a.ability);
  return best ? { id: best.id, lane: best.y < 30 ? 'left' : best.y > 70 ? 'right' : 'centre' } : null;
}
