import { useEffect } from 'react';
import { involves } from '../../shared/cup/fixture.ts';
import { noteSeen } from '../home/seen.ts';
import { useSampled } from '../hooks/sampled.ts';
import { useCompetition } from './competition.ts';

/** For a league's or a cup's page, which shows all its results. A tab in the background has shown nothing. */
export function useCompetitionSeen(competition: string): void {
  const { mine, round, fixtures } = useCompetition();
  const progress = mine && `${round} ${fixtures.filter((each) => each.result && involves(each, mine.id)).length}`;
  const hidden = useSampled(() => document.hidden, 1000);
  useEffect(() => {
    if (progress && !hidden) noteSeen({ competition });
  }, [competition, progress, hidden]);
}
