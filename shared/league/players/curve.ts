import { runningTotals } from '../../engine/dice.ts';
import { isKeeper, type Player, ratingOf } from '../../squad/player.ts';
import { atAge, type CareerTuning } from '../tuning.ts';
import type { Footballer } from './profile.ts';

type Aged = Pick<Player, 'age' | 'positions'>;

const ADULT = 18;

/** The age of an outfield player who is as far through his career. */
export function careerAgeOf(player: Aged, { growth }: CareerTuning, yearsOn = 0): number {
  const age = player.age + yearsOn;
  const { from, years } = growth.keepersLag;
  return isKeeper(player) && age > from ? Math.max(from, age - years) : age;
}

/** The change in rating that is usual for his age, over the season that is `yearsOn` from this one. */
export function usualChangeOf(player: Aged, tuning: CareerTuning, yearsOn = 0): number {
  return atAge(tuning.growth.curve, careerAgeOf(player, tuning, yearsOn));
}

const gapTables = new WeakMap<readonly number[], number[]>();

function gapsOf(curve: readonly number[]): number[] {
  let gaps = gapTables.get(curve);
  if (!gaps) {
    const levels = [0, ...runningTotals(curve)];
    const peak = Math.max(...levels);
    gaps = levels.map((level) => peak - level);
    gapTables.set(curve, gaps);
  }
  return gaps;
}

/** How far below his peak a player of his age usually is, on the way up or down. */
export function belowPeak(player: Aged, tuning: CareerTuning): number {
  return atAge(gapsOf(tuning.growth.curve), careerAgeOf(player, tuning));
}

/** How much of his growth is still to come: 1 at 18 or younger, and 0 from his peak on. */
export function youthOf(player: Aged, tuning: CareerTuning): number {
  if (usualChangeOf(player, tuning) <= 0) return 0;
  return Math.min(1, belowPeak(player, tuning) / (gapsOf(tuning.growth.curve)[ADULT] || 1));
}

/** His potential as the world judges it. Prices go by this, so they give nothing away. */
export function reputedPotentialOf({ player, profile }: Footballer, tuning: CareerTuning): number {
  return profile.potential + profile.hype * tuning.scouting.publicError * youthOf(player, tuning);
}

/** How far the path to a potential lies above where he is now. */
export function headroomOf(player: Player, potential: number, tuning: CareerTuning): number {
  return potential - belowPeak(player, tuning) - ratingOf(player);
}
