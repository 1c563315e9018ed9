import { clamp } from '../engine/contest.ts';
import type { Point } from './types.ts';

// Inside this folder a point is measured from the centre spot, so that a side's own view of it is a change of sign.

export const HALF_LENGTH = 52.5;
export const HALF_WIDTH = 34;
export const POST = 3.66;
/** A ball this high is clear of the crossbar. */
export const OVER_THE_BAR = 3;
export const BOX_X = HALF_LENGTH - 16.5;
export const BOX_Y = 20.16;
export const PENALTY_X = HALF_LENGTH - 11;
export const FINAL_THIRD_X = HALF_LENGTH / 3;
/** How far opponents stand from a free kick or a kick-off. */
export const TEN_YARDS = 9.15;
/** Beyond this, a player is on a flank. */
export const FLANK_Y = 14;

/** 1 for the side that attacks towards positive x, and −1 for the other. */
export interface Facing {
  dir: number;
}

/** The point that is `x` beyond halfway and `y` to the right, as a side sees it. */
export function spotFor({ dir }: Facing, x: number, y: number): Point {
  return { x: x * dir, y: y * dir };
}

/** As the public sees it: from the corner flag, to the centimetre. */
export function fromCorner({ dir }: Facing, { x, y }: Point): Point {
  return { x: Math.round((HALF_LENGTH + x * dir) * 100) / 100, y: Math.round((HALF_WIDTH + y * dir) * 100) / 100 };
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Some metres from one point in the direction of another, which it may pass. */
export function towards(from: Point, to: Point, metres: number): Point {
  return between(from, to, metres / (distance(from, to) || 1));
}

export function onPitch({ x, y }: Point, margin = 1): Point {
  return {
    x: clamp(x, margin - HALF_LENGTH, HALF_LENGTH - margin),
    y: clamp(y, margin - HALF_WIDTH, HALF_WIDTH - margin),
  };
}

/** −1 or 1, and never 0. */
export function signOf(value: number): number {
  return value < 0 ? -1 : 1;
}

/** Whether a point is in the penalty area that a side attacks. */
export function inBox({ dir }: Facing, { x, y }: Point): boolean {
  return x * dir >= BOX_X && Math.abs(y) <= BOX_Y;
}

/** How far along the way from one point to another a third is nearest, as a share of the way. */
export function shareAlong(from: Point, to: Point, point: Point): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
}

export function nearest<T extends Point>(points: readonly T[], to: Point, except?: T | null): T {
  let best = points[0];
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < points.length; index++) {
    const point = points[index];
    const squared = (point.x - to.x) * (point.x - to.x) + (point.y - to.y) * (point.y - to.y);
    if (squared < least && point !== except) {
      least = squared;
      best = point;
    }
  }
  return best;
}
