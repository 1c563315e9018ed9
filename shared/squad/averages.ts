export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

export function meanOfBest(values: readonly number[], count: number): number {
  return mean(values.toSorted((a, b) => b - a).slice(0, count));
}
