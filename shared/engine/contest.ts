/** `odds` sets the even case, and `n` how much quality tells. */
export interface Contest {
  odds: number;
  n: number;
}

/** For `n` a multiple of ¼. `Math.pow` differs between runtimes; multiplying and `Math.sqrt` never do. */
export function power(base: number, n: number): number {
  let result = 1;
  let left = n;
  for (; left >= 1; left--) result *= base;
  if (left === 0) return result;
  const root = Math.sqrt(base);
  if (left === 0.5) return result * root;
  return result * Math.sqrt(root) * (left > 0.5 ? root : 1);
}

/** A factor applied once for each step of a lever, and undone for each step below zero. */
export function stepped(factor: number, steps: number): number {
  return steps >= 0 ? power(factor, steps) : 1 / power(factor, -steps);
}

/** The one formula: `a` beats `d` with probability odds·aⁿ / (odds·aⁿ + dⁿ). These are the odds of that. */
export function oddsOf(contest: Contest, a: number, d: number): number {
  return contest.odds * power(a / d, contest.n);
}

/** Whether a roll wins at these odds. */
export function wins(rolled: number, odds: number): boolean {
  return rolled * (odds + 1) < odds;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
