import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/league.ts';
import { LazyPrompt } from '../app/LazyPrompt.tsx';
import { Scorers } from '../competition/Scorers.tsx';
import { useCompetitionSeen } from '../competition/use-seen.ts';
import { useMedia } from '../hooks/sampled.ts';
import { lazy } from '../languages/lazy.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Board } from './Board.tsx';
import { DivisionTable, useDivision } from './DivisionTable.tsx';
import { LastSeason } from './LastSeason.tsx';
import { LeagueState } from './LeagueState.tsx';
import { LatestNews } from './News.tsx';
import { NextFixture } from './next/NextFixture.tsx';
import { Rounds } from './Rounds.tsx';
import { useLeague } from './scene.tsx';
import { isToCome } from './season.ts';
import { useLeagueTitle } from './title.ts';

const Decisions = lazy(async () => ({ default: (await import('./decisions/Decisions.tsx')).Decisions }));

const SCORERS_SHOWN = 5;

/** The table, the next fixture, results, scorers, the news and the board, all on one page. */
export function LeagueHome(): ReactElement {
  useLeagueTitle();
  const { league, mine } = useLeague();
  useCompetitionSeen(league.id);
  const [division, divisionChoice] = useDivision();
  const { round, season, fixtures } = league;
  const hasKickedOff = fixtures.some(
    (fixture) => fixture.round === round && fixture.away !== null && !isToCome(fixture),
  );
  // Where there is room, the decisions stand aside so that the table is in sight.
  const hasThirdColumn = useMedia('(width >= 78rem)');
  const hasTimes = league.settings.schedule.type !== 'ready';
  const hasCompany = league.clubs.filter(({ manager }) => manager).length > 1;
  const decisions = mine && league.status !== 'closed' && (
    <>
      <Deferred>
        <Decisions />
      </Deferred>
      {(hasTimes || hasCompany) && <LazyPrompt occasion={hasTimes ? 'fixture' : 'others'} />}
    </>
  );
  return (
    <>
      <LeagueState />
      {season > 1 && round === 0 && !hasKickedOff && <LastSeason />}
      <div className="league-home">
        <div className="stack">
          {mine && league.status !== 'closed' && <NextFixture club={mine} />}
          {!hasThirdColumn && decisions}
          {divisionChoice}
          <DivisionTable division={division} />
        </div>
        <div className="stack">
          <section aria-label={t('results')}>
            <Rounds from={hasKickedOff ? round : Math.max(0, round - 1)} division={division} />
          </section>
          <Scorers scorers={league.scorers[division].slice(0, SCORERS_SHOWN)} />
        </div>
        <div className="stack">
          {hasThirdColumn && decisions}
          <LatestNews />
          <Board />
        </div>
      </div>
    </>
  );
}
