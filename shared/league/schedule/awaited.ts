import { involves } from '../../cup/fixture.ts';
import type { League, Pairing } from '../organising/league.ts';

export function pairingOf({ pairings }: League, club: string): Pairing | undefined {
  return pairings.find((pairing) => involves(pairing, club));
}

/** When the fixture will kick off at the latest. Null if it has, or if nothing sets a time. */
export function kickOffTimeFor(league: League, { kickedOff, proposal }: Pairing): number | null {
  if (kickedOff || league.status !== 'running' || league.break) return null;
  const latest = league.times[league.round] ?? league.waitsUntil;
  return proposal?.agreed ? Math.min(proposal.at, latest ?? proposal.at) : latest;
}

/**
 * The club's manager can still affect the round, and has not said "ready". On match nights nobody says that, so it holds
 * until kick-off.
 */
export function isAwaited(league: League, club: string): boolean {
  const { type } = league.settings.schedule;
  if (league.status !== 'running' || league.break || (type !== 'nights' && league.ready.includes(club))) return false;
  // When all must be ready, so must a club that sits the round out.
  if (type === 'ready') return league.pairings.some(({ kickedOff }) => !kickedOff);
  return pairingOf(league, club)?.kickedOff === false;
}
