import { diceFrom, shuffled } from '../engine/dice.ts';
import type { CupFixture } from './fixture.ts';
import { type Format, tableCountOf } from './formats.ts';
import { roundRobin } from './round-robin.ts';

export interface Draw {
  /** As they came out of the hat. */
  order: string[];
  /** The last tie-breaker: earlier is better. */
  lots: string[];
}

/** The same seed and the same entrants always give the same draw. */
export function makeDraw(seed: string, entrants: readonly string[]): Draw {
  const dice = diceFrom(`draw:${seed}`);
  return { order: shuffled(dice, entrants), lots: shuffled(dice, entrants) };
}

/** The clubs of each table, dealt round like cards. */
export function groupsOf(shape: Format, { order }: Draw): string[][] {
  const count = tableCountOf(shape);
  return Array.from({ length: count }, (_, table) => order.filter((_, index) => index % count === table));
}

export function tableFixturesOf(shape: Format, draw: Draw): CupFixture[] {
  const rounds: CupFixture[][] = [];
  for (const [table, clubs] of groupsOf(shape, draw).entries()) {
    for (const [round, pairs] of roundRobin(clubs, shape.legs).entries()) {
      rounds[round] ??= [];
      for (const [home, away] of pairs) {
        rounds[round].push({ round, slot: rounds[round].length, kind: 'table', table, home, away });
      }
    }
  }
  return rounds.flat();
}

/** A bracket's lines from the top, with null facing each bye. The byes are spread evenly over its halves and quarters. */
export function bracketLinesOf({ order }: Draw, places: number): (string | null)[] {
  let lines = [0];
  while (lines.length < places) {
    const last = 2 * lines.length - 1;
    lines = lines.flatMap((line) => [line, last - line]);
  }
  return lines.map((line) => order[line] ?? null);
}
