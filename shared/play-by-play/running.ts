import { lengthOf } from './geometry.ts';
import { RUNNING, STEP_S } from './numbers.ts';
import type { Play, Player } from './state.ts';
import type { Point } from './types.ts';

// A player's velocity closes a fixed share of the gap to the one that he wants at every step, and he never wants more
// than a sprint. So nobody can jump, and where a run will end is known exactly when it starts.

/** By the number of steps: for how many seconds' worth a player's present velocity still carries him. */
const COASTING = [0];
for (let kept = 1 - RUNNING.response; COASTING.length <= 32; kept *= 1 - RUNNING.response)
  COASTING.push(COASTING[COASTING.length - 1] + kept * STEP_S);

function coasting(seconds: number): number {
  return COASTING[Math.min(COASTING.length - 1, (seconds / STEP_S) | 0)];
}

/** Rounds up to a whole number of steps, and at least one. */
export function inSteps(seconds: number): number {
  return Math.max(1, Math.ceil(seconds / STEP_S)) * STEP_S;
}

/** The point nearest to `spot` at which a player can be after some seconds. */
export function reachable(player: Player, spot: Point, seconds: number): Point {
  const coast = coasting(seconds);
  const x = player.x + player.vx * coast;
  const y = player.y + player.vy * coast;
  const share = Math.min(1, (RUNNING.sprint * (seconds - coast)) / (lengthOf(spot.x - x, spot.y - y) || 1));
  return { x: x + (spot.x - x) * share, y: y + (spot.y - y) * share };
}

export function head(player: Player, { x, y }: Point, withinS: number, pace: number): void {
  player.targetX = x;
  player.targetY = y;
  player.withinS = withinS;
  player.pace = pace;
}

/** Turns a player's target into the velocity that he wants. */
export function steer(player: Player): void {
  const seconds = Math.max(STEP_S, player.withinS);
  const coast = coasting(seconds);
  const x = (player.targetX - player.x - player.vx * coast) / (seconds - coast);
  const y = (player.targetY - player.y - player.vy * coast) / (seconds - coast);
  const speed = lengthOf(x, y);
  const share = speed > player.pace ? player.pace / speed : 1;
  player.wantX = x * share;
  player.wantY = y * share;
}

/** Has a player run so as to be at `spot` after some seconds, or as near as he can. Returns where he will be. */
export function commit({ now }: Play, player: Player, spot: Point, seconds: number): Point {
  const end = reachable(player, spot, seconds);
  head(player, end, seconds, RUNNING.sprint);
  steer(player);
  player.committedUntil = now + seconds;
  return end;
}

export function movePlayers(players: readonly Player[]): void {
  const { response } = RUNNING;
  // An index is much quicker than an iterator until the code has warmed up, which is when a late viewer runs it.
  for (let place = 0; place < players.length; place++) {
    const player = players[place];
    player.vx += (player.wantX - player.vx) * response;
    player.vy += (player.wantY - player.vy) * response;
    player.x += player.vx * STEP_S;
    player.y += player.vy * STEP_S;
  }
}
