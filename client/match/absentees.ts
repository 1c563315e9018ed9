import { useCallback } from 'react';
import type { Absentee } from '../../shared/cup/carry-over.ts';
import type { CupFixture } from '../../shared/cup/fixture.ts';
import type { Side } from '../../shared/engine/sides.ts';
import type { ListedEntrant } from '../../shared/protocol/cups.ts';
import type { MatchCard } from '../../shared/protocol/matches.ts';
import { useLoaded } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';

const NOBODY: Absentee[] = [];

interface Listing {
  fixtures: CupFixture[];
  clubs: ListedEntrant[];
}

async function listingOf(cupId?: string, leagueId?: string): Promise<Listing | null> {
  if (leagueId) return dugout.call('GET /api/leagues/:id', { id: leagueId });
  if (!cupId) return null;
  const { fixtures, entrants } = await dugout.call('GET /api/cups/:id', { id: cupId });
  return { fixtures, clubs: entrants };
}

/** The side's banned and injured players. A match knows only who may play: the reasons are its competition's. */
export function useAbsentees({ id, cupId, leagueId }: MatchCard, side: Side): Absentee[] {
  const load = useCallback(async () => {
    const listing = await listingOf(cupId, leagueId);
    const own = listing?.fixtures.find(({ matchId }) => matchId === id)?.[side];
    return listing?.clubs.find((club) => club.id === own)?.absentees;
  }, [id, cupId, leagueId, side]);
  return useLoaded(cupId || leagueId ? load : null).data ?? NOBODY;
}
