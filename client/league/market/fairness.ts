import type { MarketView } from '../../../shared/protocol/league-clubs.ts';

/** Null for one of the computer's clubs, with which there is no limit. */
export function dealsLeftWith({ allowances }: MarketView, club: string): number | null {
  return allowances.find((each) => each.club === club)?.deals ?? null;
}

/** How many people could vote on a trade between two others. */
export function votersOf({ allowances }: MarketView): number {
  return allowances.length - 2;
}

interface Terms {
  from: string;
  to: string;
  /** The fair prices of the players whom `from` gives, and of those whom it gets. */
  given: number;
  taken: number;
  cash: number;
}

/** What the server will find when it is sent these terms. */
export function isLopsided({ allowances, rules }: MarketView, { from, to, given, taken, cash }: Terms): boolean {
  const gain = taken - given - cash;
  const left = allowances.find(({ club }) => club === (gain > 0 ? from : to))?.gain ?? 0;
  return Math.abs(gain) > Math.max(0, Math.min(left, rules.fairGap * Math.max(given, taken)));
}
