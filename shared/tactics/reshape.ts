import { munkres } from 'munkres';
import type { Plan, Shape, Substitution } from '../protocol/tactics.ts';
import type { Player } from '../squad/player.ts';
import { positionFit } from './fit.ts';
import { FORMATIONS, type FormationId, IN_GOAL } from './formations.ts';
import { distance, type Phase, roleAt } from './roles.ts';

/** Rating points worth giving up to spare a player a move the length of the pitch. */
const STAY_CLOSE = 8;

/** For each slot, the candidate who makes the best eleven overall. */
export function fillSlots<S, T>(
  slots: readonly S[],
  candidates: readonly T[],
  worth: (candidate: T, slot: S) => number,
): T[] {
  // Whole numbers, so that the solver meets no rounding.
  const costs = slots.map((slot) => candidates.map((candidate) => Math.round(-1000 * worth(candidate, slot))));
  const chosen: T[] = [];
  for (const [slot, candidate] of munkres(costs)) chosen[slot] = candidates[candidate];
  return chosen;
}

/**
 * The same eleven in another formation. The goalkeeper stays, the others keep their roles where they can, and
 * those who have left the pitch get the slots that are missed least.
 */
export function reshape(
  phase: Phase,
  shape: Shape,
  formation: FormationId,
  squad: readonly Player[],
  gone: readonly string[] = [],
): Shape {
  const before = FORMATIONS[shape.formation];
  const slots = FORMATIONS[formation];
  const eleven = shape.players.map((id, from) => ({
    from,
    player: gone.includes(id) ? undefined : squad.find((player) => player.id === id),
  }));
  const outfield = fillSlots(slots.slice(1), eleven.slice(1), ({ from, player }, slot) =>
    player
      ? positionFit(player, slot.position) - (STAY_CLOSE * distance(before[from], slot)) / 100
      : (2 * STAY_CLOSE * slot.x) / 100,
  );
  const placed = [eleven[IN_GOAL], ...outfield];
  return {
    formation,
    players: placed.map(({ from }) => shape.players[from]),
    roles: placed.map(({ from }, index) => roleAt(phase, slots[index].position, shape.roles[from]).id),
  };
}

/** The plan with the substitute in both of the replaced player's slots. */
export function substituteIn(plan: Plan, { off, on }: Substitution): Plan {
  const swap = (shape: Shape): Shape => ({ ...shape, players: shape.players.map((id) => (id === off ? on : id)) });
  return { ...plan, withBall: swap(plan.withBall), withoutBall: swap(plan.withoutBall) };
}
