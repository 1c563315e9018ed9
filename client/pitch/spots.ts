import type { ShotEvent } from '../../shared/engine/events.ts';
import type { Stage, Touch } from '../../shared/engine/touches.ts';
import type { Slot } from '../../shared/tactics/formations.ts';
import type { Lane } from '../../shared/tactics/lanes.ts';
import {
  clamp,
  fromPercent,
  GOAL,
  GOAL_HALF_WIDTH,
  LENGTH,
  MIDDLE,
  mix,
  type Point,
  scatter,
  step,
  WIDTH,
} from './ground.ts';

// The record says how far a sequence got and in which lane. These turn that into a spot, as the attacking side sees it.

const LANE_PERCENT: Record<Lane, number> = { left: 14, centre: 50, right: 86 };
/** How far up the pitch a sequence is stopped, by the last stage that it reached. */
const STOPPED_PERCENT: Partial<Record<Stage, number>> = { won: 42, built: 66, advanced: 84 };

export function touchSpot(touch: Touch, slot: Slot | undefined, before: Stage | null): Point {
  const lane = LANE_PERCENT[touch.lane];
  const own = slot?.y ?? lane;
  const at = (x: number, y: number): Point =>
    fromPercent(x + scatter(touch.moment, 1) * 3.5, clamp(y + scatter(touch.moment, 2) * 5, 5, 95));
  switch (touch.stage) {
    case 'won':
      if (slot?.position === 'GK') return at(8, 50);
      return at(touch.counter ? 42 : 12 + (slot?.x ?? 22) * 0.4, own);
    case 'built':
      return at(touch.long || touch.counter ? 59 : 50, mix(own, lane, 0.7));
    case 'advanced':
      return at(touch.lane === 'centre' ? 72 : 79, mix(own, lane, 0.9));
    case 'lost':
      if (before === 'set-piece') return at(91, 50);
      if (before === 'won' && touch.long) return at(64, mix(50, lane, 0.6));
      return at((before && STOPPED_PERCENT[before]) ?? 88, mix(50, lane, before === 'built' ? 0.85 : 0.5));
    default:
      return at(82, mix(50, own, 0.35));
  }
}

/** Near the foul, and clear of the penalty area. */
export function freeKickSpot(foul: Point): Point {
  return { x: clamp(foul.x, LENGTH - 30, LENGTH - 23), y: foul.y };
}

export function cornerSpot(y: number): Point {
  return { x: LENGTH - 0.6, y: y < MIDDLE ? 0.6 : WIDTH - 0.6 };
}

/** Where a shot ends up. Which corner it picks is not recorded, and only has to be the same for every viewer. */
export function shotEnd(outcome: ShotEvent['outcome'], from: Point, moment: number): Point {
  const hand = scatter(moment, 3) < 0 ? -1 : 1;
  const spread = Math.abs(scatter(moment, 4));
  switch (outcome) {
    case 'goal':
      return { x: LENGTH + 1.7, y: MIDDLE + hand * (1.2 + spread * 2.1) };
    case 'saved':
      return { x: Math.max(from.x, LENGTH - 3), y: MIDDLE + hand * spread * 3 };
    case 'woodwork':
      return { x: LENGTH - 0.4, y: MIDDLE + hand * GOAL_HALF_WIDTH };
    case 'missed':
      return { x: LENGTH + 2.8, y: MIDDLE + hand * (GOAL_HALF_WIDTH + 2 + spread * 4) };
    case 'blocked':
      return step(from, GOAL, 2.4);
  }
}
