import type { Plan } from '../protocol/tactics.ts';
import { type Player, ratingOf } from '../squad/player.ts';
import { type Familiarity, familiarityOf, type Position } from '../squad/positions.ts';
import { FORMATIONS } from './formations.ts';
import { jobAbility } from './job-ability.ts';
import { JOBS, type Phase, ROLE_TOTAL } from './role.ts';
import { distance, roleAt, type Spot, stationOf } from './roles.ts';

/** Rating points that a player loses in a position, in the engine and on the tactics board alike. */
const OUT_OF_POSITION: Record<Familiarity, number> = { natural: 0, near: 1, awkward: 3.5 };

export function positionPenalty(player: Player, position: Position): number {
  return OUT_OF_POSITION[familiarityOf(player.positions, position)];
}

export function positionFit(player: Player, position: Position): number {
  return ratingOf(player, position) - positionPenalty(player, position);
}

/** From 1 to 20: half how good the player is in the position, half how good at what the role asks. */
export function roleFit(player: Player, phase: Phase, roleId: string, position: Position): number {
  const { jobs } = roleAt(phase, position, roleId);
  let atJobs = 0;
  for (const job of JOBS[phase]) {
    const weight = jobs[job];
    if (weight) atJobs += (weight * jobAbility(player, job)) / ROLE_TOTAL;
  }
  return Math.max(1, (ratingOf(player, position) + atJobs) / 2 - positionPenalty(player, position));
}

function stationIn(plan: Plan, phase: Phase, playerId: string): Spot {
  const shape = plan[phase];
  const index = shape.players.indexOf(playerId);
  const slot = FORMATIONS[shape.formation][index];
  return stationOf(slot, roleAt(phase, slot.position, shape.roles[index]));
}

/** How far one of the eleven runs when the ball changes sides, in pitch percent. */
export function travelOf(plan: Plan, playerId: string): number {
  return distance(stationIn(plan, 'withBall', playerId), stationIn(plan, 'withoutBall', playerId));
}
