import type { Pair } from '../engine/sides.ts';

/**
 * Everyone against everyone, round by round, by the circle method. Home and away games differ by one at most.
 * With an odd number, one club rests in each round.
 */
export function roundRobin<T>(clubs: readonly T[], legs: 1 | 2): Pair<T>[][] {
  const circling = clubs.length % 2 === 0 ? clubs.length - 1 : clubs.length;
  const once = Array.from({ length: circling }, (_, round) => {
    const pairs: Pair<T>[] = [];
    const meet = (one: number, other: number, turn: number): void => {
      pairs.push(turn % 2 === 0 ? [clubs[one], clubs[other]] : [clubs[other], clubs[one]]);
    };
    if (circling < clubs.length) meet(round, circling, round);
    for (let step = 1; step < circling / 2; step++) {
      meet((round + step) % circling, (round + circling - step) % circling, step);
    }
    return pairs;
  });
  return legs === 1 ? once : [...once, ...once.map((pairs) => pairs.map(([home, away]): Pair<T> => [away, home]))];
}
