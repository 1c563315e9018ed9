import { mean } from '../../shared/squad/averages.ts';

export function deviationOf(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

function columnOf(pairs: readonly number[][], column: number): number[] {
  return pairs.map((pair) => pair[column]);
}

/** Of the line that best gives the second of each pair from the first. */
export function slopeOf(pairs: readonly number[][]): number {
  const [xs, ys] = [columnOf(pairs, 0), columnOf(pairs, 1)];
  return (mean(pairs.map(([x, y]) => x * y)) - mean(xs) * mean(ys)) / deviationOf(xs) ** 2;
}

export function correlationOf(pairs: readonly number[][]): number {
  return (slopeOf(pairs) * deviationOf(columnOf(pairs, 0))) / deviationOf(columnOf(pairs, 1));
}
