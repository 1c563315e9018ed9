import { POSITION_FACTS, POSITIONS, type Position } from '../squad/positions.ts';
import { FORMATIONS, type FormationId, type Slot } from './formations.ts';
import type { Phase, Role } from './role.ts';
import { WITH_BALL_ROLES } from './roles-with-ball.ts';
import { WITHOUT_BALL_ROLES } from './roles-without-ball.ts';

export type { Phase, Role };
export { WITH_BALL_ROLES, WITHOUT_BALL_ROLES };

export const ROLES: Record<Phase, readonly Role[]> = { withBall: WITH_BALL_ROLES, withoutBall: WITHOUT_BALL_ROLES };

function byPosition(roles: readonly Role[]): Map<Position, readonly Role[]> {
  return new Map(
    POSITIONS.map((position) => [position, roles.filter((role) => role.unit === POSITION_FACTS[position].unit)]),
  );
}

const CHOICES = { withBall: byPosition(WITH_BALL_ROLES), withoutBall: byPosition(WITHOUT_BALL_ROLES) };

/** The first is the default. */
export function rolesFor(phase: Phase, position: Position): readonly Role[] {
  return CHOICES[phase].get(position) ?? [];
}

export function roleById(phase: Phase, id: string): Role | undefined {
  return ROLES[phase].find((role) => role.id === id);
}

/** The role with this id if the position allows it, or else the position's default. */
export function roleAt(phase: Phase, position: Position, id?: string): Role {
  const roles = rolesFor(phase, position);
  return roles.find((role) => role.id === id) ?? roles[0];
}

export function defaultRoles(phase: Phase, formation: FormationId): string[] {
  return FORMATIONS[formation].map((slot) => roleAt(phase, slot.position).id);
}

export interface Spot {
  x: number;
  y: number;
}

/** Where a role puts the player of a slot. One in the very middle has no nearer touchline, and stays there. */
export function stationOf(slot: Slot, role: Role): Spot {
  const fromMiddle = slot.y - 50;
  return { x: slot.x + role.push, y: 50 + Math.sign(fromMiddle) * Math.max(0, Math.abs(fromMiddle) + role.drift) };
}

export function distance(from: Spot, to: Spot): number {
  return Math.sqrt((from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y));
}
