import type { ReactElement } from 'react';
import { t as leagueWords } from '../../../shared/languages/en/league.ts';
import { useDivision } from '../DivisionTable.tsx';
import { Rounds } from '../Rounds.tsx';
import { useLeague } from '../scene.tsx';
import { useLeagueTitle } from '../title.ts';
import { ClubFixtures } from './ClubFixtures.tsx';
import { LeagueBracket } from './LeagueBracket.tsx';

export function FixturesPage(): ReactElement {
  useLeagueTitle(leagueWords('section.fixtures'));
  const { league, mine } = useLeague();
  const [division, divisionChoice] = useDivision();
  return (
    <div className={mine ? 'fixtures-page' : 'stack'}>
      {mine && <ClubFixtures club={mine.id} />}
      <div className="stack">
        {divisionChoice}
        <Rounds from={league.round} division={division} />
        <LeagueBracket />
      </div>
    </div>
  );
}
