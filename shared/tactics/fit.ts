import type { Plan } from '../protocol/tactics.ts';
import { blend, KEY_ATTRIBUTES, type Player, ratingOf } from '../squad/player.ts';
import { type Familiarity, familiarityOf, type Position } from '../squad/positions.ts';
import { FORMATIONS } from './formations.ts';
import { jobAbility } from './job-ability.ts';
import { type Job, type Phase, ROLE_TOTAL, type Role } from './role.ts';
import { distance, roleAt, type Spot, stationOf } from './roles.ts';

/** Rating points that a player loses in a position, in the engine and on the tactics board alike. */
const OUT_OF_POSITION: Record<Familiarity, number> = { natural: 0, near: 1, awkward: 3.5 };

export function positionPenalty(player: Pick<Player, 'positions'>, position: Position): number {
  return OUT_OF_POSITION[familiarityOf(player.positions, position)];
}

export function positionFit(player: Player, position: Position): number {
  return ratingOf(player, position) - positionPenalty(player, position);
}

/** Of a player's fit for a role, the part that is how good he is in the position at all. */
const IN_POSITION = 0.4;

/** Partly how good a player is in the position, and mostly how good at what the role asks. */
export function fitFrom(atJobs: number, inPosition: number): number {
  return atJobs + IN_POSITION * (inPosition - atJobs);
}

/** From 1 to 20. */
function abilityInRole(player: Player, { jobs, unit }: Role): number {
  let atJobs = 0;
  for (const job in jobs) atJobs += ((jobs[job as Job] ?? 0) * jobAbility(player, job as Job)) / ROLE_TOTAL;
  return fitFrom(atJobs, blend(player.attributes, KEY_ATTRIBUTES[unit]));
}

/** What a player takes into his duels, and what the tactics board shows. */
export function roleFit(player: Player, phase: Phase, roleId: string, position: Position): number {
  return Math.max(1, abilityInRole(player, roleAt(phase, position, roleId)) - positionPenalty(player, position));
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
