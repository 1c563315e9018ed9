import type { SideIndex } from '../../shared/engine/sides.ts';

/** Metres. The home side attacks towards `x = LENGTH`, with its left touchline at `y = 0`. */
export interface Point {
  x: number;
  y: number;
}

export const LENGTH = 105;
export const WIDTH = 68;
export const MIDDLE = WIDTH / 2;
/** Drawn wider than life, like the players, so that a phone can tell a goal from a near miss. */
export const GOAL_HALF_WIDTH = 4.6;
export const GOAL_DEPTH = 2.8;
/** The grass that shows beyond the goal lines and the touchlines. */
export const MARGIN: Point = { x: 4.5, y: 4 };

export const CENTRE_SPOT: Point = { x: LENGTH / 2, y: MIDDLE };
export const GOAL: Point = { x: LENGTH, y: MIDDLE };
export const PENALTY_SPOT: Point = { x: LENGTH - 11, y: MIDDLE };

/** Turns a point as a side sees it, attacking towards `LENGTH`, into a point on the ground, and back. */
export function seenBy(side: SideIndex, point: Point): Point {
  return side === 0 ? point : { x: LENGTH - point.x, y: WIDTH - point.y };
}

export function fromPercent(x: number, y: number): Point {
  return { x: (x * LENGTH) / 100, y: (y * WIDTH) / 100 };
}

export function opponentOf(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function towards(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Some metres along the way to a target, but never past it. */
export function step(from: Point, target: Point, metres: number): Point {
  return towards(from, target, Math.min(1, metres / (distance(from, target) || 1)));
}

/** From −1 to 1, and always the same for the same numbers, so that every viewer and every replay sees one picture. */
export function scatter(moment: number, salt: number): number {
  return Math.sin(moment * 127.1 + salt * 311.7 + Math.sin(moment * salt) * 74.7);
}
