import type { ReactElement } from 'react';
import { involves } from '../../../shared/cup/fixture.ts';
import { t } from '../../../shared/languages/en/league-fixture.ts';
import { knownAs } from '../../competition/competition.ts';
import { localTimeOf } from '../../ui/local-time.ts';
import { useLeague } from '../scene.tsx';
import { isToCome } from '../season.ts';

/** Under a deadline, for a manager who has done their part: who holds the round up, and what can be done about it. */
export function StillToPlay(): ReactElement | null {
  const { league, mine, organising } = useLeague();
  const { settings, round, rounds, ready, clubs, fixtures } = league;
  const waiting = fixtures.filter((fixture) => fixture.round === round && isToCome(fixture));
  const late = clubs.filter(
    ({ id, manager }) => manager && !ready.includes(id) && waiting.some((fixture) => involves(fixture, id)),
  );
  const { at } = rounds[round];
  if (settings.schedule.type !== 'deadline' || !at || late.length === 0 || late.some((club) => club === mine))
    return null;
  const idle = late.filter((club) => club.idle).map(knownAs);
  return (
    <p className="soft">
      {t('late', { names: late.map(knownAs), time: localTimeOf(at) })}{' '}
      {idle.length > 0 && t(organising ? 'idle.organiser' : 'idle', { names: idle })}
    </p>
  );
}
