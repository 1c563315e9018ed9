import type { League, Pairing } from '../../../shared/league/organising/league.ts';

export function pairingOf({ pairings }: League, club: string): Pairing | undefined {
  return pairings.find(({ home, away }) => home === club || away === club);
}

/** When the fixture will kick off at the latest. Null if it has, or if nothing sets a time. */
export function kickOffTimeFor(league: League, { kickedOff, proposal }: Pairing): number | null {
  if (kickedOff || league.status !== 'running' || league.break) return null;
  const latest = league.times[league.round] ?? league.waitsUntil;
  return proposal?.agreed ? Math.min(proposal.at, latest ?? proposal.at) : latest;
}

/** The club's manager has yet to say "ready" for a round that they can still affect. On match nights nobody says it. */
export function isAwaited(league: League, club: string): boolean {
  const { type } = league.settings.schedule;
  if (league.status !== 'running' || league.break || (type !== 'nights' && league.ready.includes(club))) return false;
  // When all must be ready, so must a club that sits the round out.
  return (type === 'ready' ? league.pairings[0] : pairingOf(league, club))?.kickedOff === false;
}
