import { BENCH, INJURED, keeperOf, NOBODY, PLAYING, type Selection } from '../engine/selection.ts';
import { condition } from '../engine/sheet.ts';
import type { Tuning } from '../engine/tuning.ts';
import type { Substitution } from '../protocol/tactics.ts';
import { ELEVEN, IN_GOAL } from '../tactics/formations.ts';

/** A side's players as anyone in the ground sees them. */
export interface Legs {
  selection: Selection;
  /** By player, from 0 to 1. */
  fitness: readonly number[];
  booked: readonly number[];
}

/** What a substitution weighs players by. */
export interface Scales {
  strength: Pick<Tuning['strength'], 'offset'>;
  fatigue: Pick<Tuning['fatigue'], 'cost'>;
}

/** Rating points that it is worth to take a booked player off. */
const BOOKING_RISK = 0.7;

function worth({ selection, fitness }: Legs, scales: Scales, player: number, slot: number): number {
  const { position } = selection.withBall.layout.posts[slot];
  return (scales.strength.offset + selection.squad.members[player].fit[position]) * condition(scales, fitness[player]);
}

function bestFor(legs: Legs, scales: Scales, slot: number, bench: readonly number[]): number {
  let best = NOBODY;
  let most = 0;
  for (const player of bench) {
    const value = worth(legs, scales, player, slot);
    if (value <= most) continue;
    best = player;
    most = value;
  }
  return best;
}

function benchOf({ status }: Selection): number[] {
  const bench: number[] = [];
  for (let player = 0; player < status.length; player++) if (status[player] === BENCH) bench.push(player);
  return bench;
}

function swap({ squad }: Selection, off: number, on: number): Substitution {
  return { off: squad.members[off].id, on: squad.members[on].id };
}

/** Like for like for an injured player. For a goalkeeper sent off, the reserve for the weakest of the forward players. */
export function forcedSubstitution(legs: Legs, scales: Scales): Substitution | null {
  const { selection } = legs;
  const { undecided, withBall, status, squad } = selection;
  const on = bestFor(legs, scales, withBall.players.indexOf(undecided), benchOf(selection));
  if (on === NOBODY) return null;
  if (status[undecided] === INJURED) return swap(selection, undecided, on);
  if (undecided !== keeperOf(selection) || !squad.members[on].keeper) return null;
  const spare = (slot: number): number =>
    withBall.layout.posts[slot].x / 5 - worth(legs, scales, withBall.players[slot], slot);
  const slot = [...withBall.players.keys()]
    .filter((at) => status[withBall.players[at]] === PLAYING)
    .reduce((best, at) => (spare(at) > spare(best) ? at : best));
  return swap(selection, withBall.players[slot], on);
}

/** Up to `most` substitutions, those that gain most first, and none that gains less than `least` rating points. */
export function freshLegs(legs: Legs, scales: Scales, most: number, least: number): Substitution[] {
  const { selection, booked } = legs;
  const { withBall, status } = selection;
  const bench = benchOf(selection);
  const chosen: Substitution[] = [];
  let settled = 1 << IN_GOAL;
  while (chosen.length < most && bench.length > 0) {
    let bestSlot = NOBODY;
    let bestOn = NOBODY;
    let bestGain = least;
    for (let slot = 0; slot < ELEVEN; slot++) {
      const off = withBall.players[slot];
      if (settled & (1 << slot) || (status[off] !== PLAYING && status[off] !== INJURED)) continue;
      const on = bestFor(legs, scales, slot, bench);
      const staying =
        status[off] === INJURED ? 0 : worth(legs, scales, off, slot) - (booked.includes(off) ? BOOKING_RISK : 0);
      const gain = worth(legs, scales, on, slot) - staying;
      if (gain <= bestGain) continue;
      bestSlot = slot;
      bestOn = on;
      bestGain = gain;
    }
    if (bestSlot === NOBODY) break;
    chosen.push(swap(selection, withBall.players[bestSlot], bestOn));
    settled |= 1 << bestSlot;
    bench.splice(bench.indexOf(bestOn), 1);
  }
  return chosen;
}
