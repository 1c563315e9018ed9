import { munkres } from 'munkres';
import type { Plan, Shape, Substitution } from '../protocol/tactics.ts';
import type { Player } from '../squad/player.ts';
import type { Position } from '../squad/positions.ts';
import { positionFit } from './fit.ts';
import { ELEVEN, FORMATIONS, type FormationId, IN_GOAL } from './formations.ts';
import { distance, type Phase, roleAt } from './roles.ts';

/** Rating points worth giving up to spare a player a move the length of the pitch. */
const STAY_CLOSE = 8;
const OUTFIELD = Array.from({ length: ELEVEN - 1 }, (_, at) => IN_GOAL + 1 + at);

/** For each slot, the candidate who makes the best eleven overall. */
export function fillSlots<S, T>(
  slots: readonly S[],
  candidates: readonly T[],
  worth: (candidate: T, slot: S) => number,
): T[] {
  const costs: number[][] = [];
  for (const slot of slots) {
    const row: number[] = [];
    // Whole numbers, so that the solver meets no rounding.
    for (const candidate of candidates) row.push(Math.round(-1000 * worth(candidate, slot)) | 0);
    costs.push(row);
  }
  const chosen: T[] = [];
  for (const [slot, candidate] of munkres(costs)) chosen[slot] = candidates[candidate];
  return chosen;
}

/**
 * For each slot of the second formation, the slot of the first whose player takes it. The goalkeeper stays. `fitOf`
 * gives null for a player who has left the pitch, and he gets a slot that is missed least.
 */
export function movesBetween(
  first: FormationId,
  second: FormationId,
  fitOf: (from: number, position: Position) => number | null,
): number[] {
  const before = FORMATIONS[first];
  const outfield = fillSlots(FORMATIONS[second].slice(1), OUTFIELD, (from, slot) => {
    const fit = fitOf(from, slot.position);
    return fit === null ? (2 * STAY_CLOSE * slot.x) / 100 : fit - (STAY_CLOSE * distance(before[from], slot)) / 100;
  });
  return [IN_GOAL, ...outfield];
}

/** The same eleven in another formation. They keep their roles where they can. */
export function reshape(
  phase: Phase,
  shape: Shape,
  formation: FormationId,
  squad: readonly Player[],
  gone: readonly string[] = [],
): Shape {
  const eleven = shape.players.map((id) => (gone.includes(id) ? undefined : squad.find((player) => player.id === id)));
  const moves = movesBetween(shape.formation, formation, (from, position) => {
    const player = eleven[from];
    return player ? positionFit(player, position) : null;
  });
  return {
    formation,
    players: moves.map((from) => shape.players[from]),
    roles: moves.map((from, slot) => roleAt(phase, FORMATIONS[formation][slot].position, shape.roles[from]).id),
  };
}

/** The plan with the substitute in both of the replaced player's slots. */
export function substituteIn(plan: Plan, { off, on }: Substitution): Plan {
  const swap = (shape: Shape): Shape => ({ ...shape, players: shape.players.map((id) => (id === off ? on : id)) });
  return { ...plan, withBall: swap(plan.withBall), withoutBall: swap(plan.withoutBall) };
}
