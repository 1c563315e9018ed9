import { useCallback } from 'react';
import { indexOfSide, otherSide, type Side } from '../../shared/engine/sides.ts';
import type { ScoutReport } from '../../shared/protocol/scout.ts';
import type { MatchCard } from '../connection/index.ts';
import { type Loaded, useLoaded } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';

/** The scout's report for the manager of `side`. Null without an opponent, and after kick-off. */
export function useScoutReport(
  { id, status, teams, managers }: MatchCard,
  side: Side,
  wanted = true,
): Loaded<ScoutReport | null> {
  const theirs = indexOfSide(otherSide(side));
  // It is fetched again if someone else takes the other side.
  const opponent = status === 'lobby' && teams[theirs] ? (managers[theirs]?.id ?? 'computer') : null;
  const load = useCallback(
    async () => (opponent ? dugout.call('GET /api/matches/:id/scout', { id }) : null),
    [id, opponent],
  );
  return useLoaded(wanted ? load : null);
}
