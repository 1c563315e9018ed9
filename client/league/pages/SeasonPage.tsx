import { type ReactElement, useCallback } from 'react';
import { t as leagueWords } from '../../../shared/languages/en/league.ts';
import { t } from '../../../shared/languages/en/season-review.ts';
import type { PastSeason } from '../../../shared/protocol/league-pages.ts';
import { Awards } from '../../competition/Awards.tsx';
import { Scorers } from '../../competition/Scorers.tsx';
import { useLoaded } from '../../hooks/requests.ts';
import { dugout } from '../../shell/guest.ts';
import { DivisionTable, useDivision } from '../DivisionTable.tsx';
import { Champions } from '../LastSeason.tsx';
import { WithMarket } from '../market/WithMarket.tsx';
import { Rounds } from '../Rounds.tsx';
import { LeagueProvider, type LeagueScene, useLeague } from '../scene.tsx';
import { useLeagueTitle } from '../title.ts';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { LeagueBracket } from './LeagueBracket.tsx';
import { Departures, Intake } from './SeasonReview.tsx';
import { SquadChanges } from './SquadChanges.tsx';

/** The league as it stood when a season ended, for the components that show the present one. */
function sceneOf(now: LeagueScene, past: PastSeason): LeagueScene {
  const { season, fixtures, tables, scorers, managers, managerIds } = past;
  const managerOf: LeagueScene['managerOf'] = (id) => managers.find((manager) => manager.id === id) ?? null;
  const clubOf: LeagueScene['clubOf'] = (id) => ({
    ...now.clubOf(id),
    manager: managerOf(managerIds[id]),
    division: tables.findIndex((rows) => rows.some(({ club }) => club === id)),
  });
  const rounds = now.league.rounds.map((round) => ({ ...round, at: null }));
  const league = { ...now.league, season, round: rounds.length, fixtures, tables, scorers, rounds };
  return { ...now, league, fixtures, clubOf, managerOf, mine: now.mine && clubOf(now.mine.id), scores: {} };
}

function FinalTables({ past }: { past: PastSeason }): ReactElement {
  const { league } = useLeague();
  const [division, divisionChoice] = useDivision();
  return (
    <>
      <Champions honours={past} managers={past.managers} />
      {divisionChoice}
      <Awards awards={past.awards[division]} titles={{ 'best-player': t('bestPlayer') }} />
      <div className="league-columns">
        <div className="stack">
          <DivisionTable division={division} />
          <Departures past={past} />
        </div>
        <div className="stack">
          <Scorers scorers={past.scorers[division]} />
          <Rounds from={league.rounds.length - 1} division={division} />
        </div>
      </div>
    </>
  );
}

export function SeasonPage({ season }: { season: string }): ReactElement {
  const scene = useLeague();
  const { id } = scene.league;
  const loaded = useLoaded(
    useCallback(() => dugout.call('GET /api/leagues/:id/seasons/:season', { id, season }), [id, season]),
  );
  useLeagueTitle(loaded.data && leagueWords('season', { season: loaded.data.season }));
  return (
    <WhenLoaded loaded={loaded}>
      {(past) => (
        <>
          <LeagueProvider scene={sceneOf(scene, past)}>
            <FinalTables past={past} />
          </LeagueProvider>
          {past.season === scene.league.season - 1 && (
            <WithMarket>
              <SquadChanges />
              <Intake />
            </WithMarket>
          )}
          <LeagueProvider scene={sceneOf(scene, past)}>
            <LeagueBracket />
          </LeagueProvider>
        </>
      )}
    </WhenLoaded>
  );
}
