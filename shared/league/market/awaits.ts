import type { Trade } from './market.ts';

/** An offer to the club, or a vote in which it has not said yes. */
export function awaits(club: string | undefined, { status, from, to, approvals }: Trade): boolean {
  if (club === undefined) return false;
  return status === 'offered' ? to === club : status === 'voting' && ![from, to, ...approvals].includes(club);
}
