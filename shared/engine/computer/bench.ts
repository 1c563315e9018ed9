import type { Substitution } from '../../protocol/tactics.ts';
import { ELEVEN, IN_GOAL } from '../../tactics/formations.ts';
import { fitnessOf, type Wear } from '../fatigue.ts';
import { BENCH, INJURED, keeperOf, NOBODY, PLAYING, SENT_OFF, type Selection } from '../selection.ts';
import { condition } from '../sheet.ts';
import { fitAt, isKeeper } from '../squad.ts';
import type { Team } from '../state.ts';
import type { Tuning } from '../tuning.ts';

/** Who is playing, who is booked, and how tired each is: see `fitnessOf`. */
export type PlayerConditions = Pick<Team, 'selection' | 'booked'> & Wear;

/** The coefficients used to compare players for a substitution. */
export interface SubstitutionTuning {
  strength: Pick<Tuning['strength'], 'offset'>;
  fatigue: Pick<Tuning['fatigue'], 'cost'>;
}

/** Rating points that it is worth to take a booked player off. */
const BOOKING_RISK = 0.7;

function worth(legs: PlayerConditions, scales: SubstitutionTuning, player: number, slot: number): number {
  const { selection } = legs;
  const { position } = selection.withBall.layout.posts[slot];
  return (
    (scales.strength.offset + fitAt(selection.squad, player, position)) *
    condition(scales.fatigue.cost, fitnessOf(legs, player))
  );
}

/** The best on the bench for a slot. The depth chart is by class, so the search ends at the first who is fully fit. */
function bestFor(legs: PlayerConditions, scales: SubstitutionTuning, slot: number, status: readonly number[]): number {
  const { squad, withBall } = legs.selection;
  const first = withBall.layout.posts[slot].position * status.length;
  let best = NOBODY;
  for (let rank = 0; rank < status.length; rank++) {
    const player = squad.depth[first + rank];
    if (status[player] !== BENCH || (isKeeper(squad, player) && slot !== IN_GOAL)) continue;
    if (best === NOBODY || worth(legs, scales, player, slot) > worth(legs, scales, best, slot)) best = player;
    if (legs.fitness[player] === 1) break;
  }
  return best;
}

function swap({ squad }: Selection, off: number, on: number): Substitution {
  return { off: squad.ids[off], on: squad.ids[on] };
}

/** Like for like for an injured player. For a goalkeeper sent off, the reserve for the weakest of the forward players. */
export function forcedSubstitution(legs: PlayerConditions, scales: SubstitutionTuning): Substitution | null {
  const { selection } = legs;
  const { undecided, withBall, status, squad } = selection;
  const on = bestFor(legs, scales, withBall.players.indexOf(undecided), status);
  if (on === NOBODY) return null;
  if (status[undecided] === INJURED) return swap(selection, undecided, on);
  if (undecided !== keeperOf(selection) || !isKeeper(squad, on)) return null;
  const spare = (slot: number): number =>
    withBall.layout.posts[slot].x / 5 - worth(legs, scales, withBall.players[slot], slot);
  const slot = [...withBall.players.keys()]
    .filter((at) => status[withBall.players[at]] === PLAYING)
    .reduce((best, at) => (spare(at) > spare(best) ? at : best));
  return swap(selection, withBall.players[slot], on);
}

/** The outfield slot, of those not yet `considered` (as bits), whose player has least to give. */
function weakest(legs: PlayerConditions, scales: SubstitutionTuning, considered: number): number {
  const { withBall, status } = legs.selection;
  let weakestSlot = NOBODY;
  let least = Number.POSITIVE_INFINITY;
  for (let slot = IN_GOAL + 1; slot < ELEVEN; slot++) {
    const player = withBall.players[slot];
    if (considered & (1 << slot) || status[player] === SENT_OFF) continue;
    const value = status[player] === INJURED ? 0 : worth(legs, scales, player, slot);
    if (value - BOOKING_RISK >= least) continue;
    const allTold = value - (legs.booked.includes(player) ? BOOKING_RISK : 0);
    if (allTold >= least) continue;
    weakestSlot = slot;
    least = allTold;
  }
  return weakestSlot;
}

/** Up to `most` substitutions, for those who have least to give, and none that gains less than `least` rating points. */
export function freshLegs(
  legs: PlayerConditions,
  scales: SubstitutionTuning,
  most: number,
  least: number,
): Substitution[] {
  const { selection } = legs;
  const status = selection.status.slice();
  const chosen: Substitution[] = [];
  let considered = 0;
  while (chosen.length < most) {
    const slot = weakest(legs, scales, considered);
    const on = slot === NOBODY ? NOBODY : bestFor(legs, scales, slot, status);
    if (on === NOBODY) break;
    considered |= 1 << slot;
    const off = selection.withBall.players[slot];
    if (status[off] !== INJURED && worth(legs, scales, on, slot) - worth(legs, scales, off, slot) < least) continue;
    chosen.push(swap(selection, off, on));
    status[on] = PLAYING;
  }
  return chosen;
}
