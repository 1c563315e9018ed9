import { isKeeper, type Player } from '../squad/player.ts';

export const OUTFIELD = 10;

export type Placed = Pick<Player, 'positions'>;

/** How many must be added before an eleven can be picked. */
export function shortOfEleven(players: readonly Placed[]): number {
  const keepers = players.filter(isKeeper).length;
  return Number(keepers === 0) + Math.max(0, OUTFIELD - (players.length - keepers));
}
