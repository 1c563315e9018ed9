import { clamp } from '../../shared/engine/contest.ts';
import type { Spot } from '../../shared/tactics/roles.ts';

/** In percent of the board, which attacks upwards. */
export interface BoardSpot {
  left: number;
  top: number;
}

/** The room that a shirt and its name take. */
const ROOM = { width: 19.8, height: 16 };
const MARGIN = { side: 9.9, end: 8.5 };
const MOST_ROUNDS = 80;
/** Shirts that overlap by less than this share of their room are left where they are. It is a tenth of a pixel. */
const SLIGHT_OVERLAP = 0.002;

/** Drawn in from the edges, so that there is room for a name beside the touchline. */
export function onBoard({ x, y }: Spot): BoardSpot {
  return { left: 50 + (y - 50) * 0.88, top: 50 - (x - 50) * 0.92 };
}

/** 1 when two shirts just touch. A shirt is narrower than its name, so the room is a box with rounded corners. */
export function gapBetween(one: BoardSpot, other: BoardSpot): number {
  const across = Math.abs(one.left - other.left) / ROOM.width;
  const along = Math.abs(one.top - other.top) / ROOM.height;
  return Math.cbrt(across ** 3 + along ** 3);
}

/** Says whether they had to move. */
function pushApart(one: BoardSpot, other: BoardSpot): boolean {
  if (Math.abs(one.left - other.left) >= ROOM.width || Math.abs(one.top - other.top) >= ROOM.height) return false;
  if (gapBetween(one, other) > 1 - SLIGHT_OVERLAP) return false;
  // Two on one spot have no line to part along.
  if (gapBetween(one, other) === 0) other.top -= 1;
  const share = (1 / gapBetween(one, other) - 1) / 2;
  for (const axis of ['left', 'top'] as const) {
    const step = (other[axis] - one[axis]) * share;
    one[axis] -= step;
    other[axis] += step;
  }
  return true;
}

/** Each shirt as near to its station as it can be without hiding another, or leaving the board. */
export function shirtSpots(stations: readonly Spot[]): BoardSpot[] {
  const spots = stations.map(onBoard);
  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    // The first round may bring shirts together, as it draws them in from the edges.
    moved = round === 0;
    for (let one = 0; one < spots.length; one++) {
      for (let other = one + 1; other < spots.length; other++) moved = pushApart(spots[one], spots[other]) || moved;
    }
    for (const spot of spots) {
      spot.left = clamp(spot.left, MARGIN.side, 100 - MARGIN.side);
      spot.top = clamp(spot.top, MARGIN.end, 100 - MARGIN.end);
    }
  }
  return spots;
}
