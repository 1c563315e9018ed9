/** Named sums. Workers each count their own matches, and the lab adds them up. */
export type Totals = Record<string, number>;

export function add(totals: Totals, name: string, amount = 1): void {
  totals[name] = (totals[name] ?? 0) + amount;
}

export function merged(parts: readonly Totals[]): Totals {
  const all: Totals = {};
  for (const part of parts) for (const [name, amount] of Object.entries(part)) add(all, name, amount);
  return all;
}

export function ratio(totals: Totals, over: string, under: string): number {
  return (totals[over] ?? 0) / totals[under];
}
