import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export type Dice = RandomGenerator;

/** 128 bits, as four 32-bit words. */
export type Key = readonly [number, number, number, number];

const GOLDEN = 0x9e3779b9;

/** MurmurHash3's finaliser: every bit in changes about half the bits out. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function keyOf(seed: string, salt = 0): Key {
  const words: [number, number, number, number] = [salt, seed.length, GOLDEN | 0, 1];
  // Eight more rounds after the last character spread it over all four words.
  for (let i = 0; i < seed.length + 8; i++) {
    const code = i < seed.length ? seed.charCodeAt(i) : i;
    words[i & 3] = scramble((words[i & 3] + words[(i + 3) & 3] + code) | 0);
  }
  return words;
}

/** A generator of its own for each number. Plain seeding would give neighbouring numbers neighbouring first draws. */
export function diceFor(key: Key, number: number): Dice {
  const step = Math.imul(number + 1, GOLDEN);
  const first = scramble(key[0] ^ step);
  const second = scramble(key[1] ^ first);
  const third = scramble(key[2] ^ second);
  return xoroshiro128plusFromState([first, second, third, scramble(key[3] ^ third) | 1]);
}

export function diceFrom(seed: string): Dice {
  return diceFor(keyOf(seed), 0);
}

/**
 * A draw as a number from 0 up to but not including 1. Play calls `share(dice.next())` where other code calls
 * `roll(dice)`: this is small enough to be inlined everywhere, so that no fraction is ever boxed.
 */
export function share(draw: number): number {
  return (draw >>> 8) / 0x1000000;
}

export function roll(dice: Dice): number {
  return share(dice.next());
}

/** Bell-shaped, with mean 0 and standard deviation 1, within ±3. */
export function bell(dice: Dice): number {
  return (roll(dice) + roll(dice) + roll(dice) - 1.5) * 2;
}

export function oneOf<T>(dice: Dice, items: readonly T[]): T {
  return items[Math.floor(roll(dice) * items.length)];
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(roll(dice) * left.length), 1)[0]);
}

/** An index, given the running totals of the weights. */
export function pick(dice: Dice, totals: ArrayLike<number>): number {
  const last = totals.length - 1;
  const target = roll(dice) * totals[last];
  let index = 0;
  while (index < last && totals[index] <= target) index++;
  return index;
}

export function runningTotals(weights: readonly number[]): number[] {
  let total = 0;
  return weights.map((weight) => (total += weight));
}
