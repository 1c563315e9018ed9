import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/league.ts';
import type { LeagueFixture } from '../../shared/protocol/league-view.ts';
import { fixturesIn } from '../competition/competition.ts';
import { RoundPager } from '../competition/RoundPager.tsx';
import { ScoreList } from '../competition/ScoreList.tsx';
import { localTimeOf } from '../ui/local-time.ts';
import { ShareRound } from './ShareLeague.tsx';
import { useLeague } from './scene.tsx';
import { isToCome } from './season.ts';
import { kickOffLabel, leagueRoundName } from './wording.ts';

/** One division's matches, or all those of a round of the cup. */
function RoundScores({ round, division }: { round: number; division: number }): ReactElement {
  const scene = useLeague();
  const { rounds, settings } = scene.league;
  const fixtures = (fixturesIn(scene, round) as LeagueFixture[]).filter(
    ({ kind, table = division }) => kind !== 'bye' && table === division,
  );
  const { at } = rounds[round];
  const isDeadline = settings.schedule.type === 'deadline';
  const labelOf = (fixture: LeagueFixture): string | null =>
    isToCome(fixture) && fixture.proposal?.agreed ? kickOffLabel(fixture.proposal.at) : null;
  return (
    <>
      {at !== null && (fixtures.length === 0 || fixtures.some(isToCome)) && (
        <p className="soft">{t(isDeadline ? 'round.by' : 'round.at', { time: localTimeOf(at) })}</p>
      )}
      {fixtures.length === 0 && <p className="note">{t('round.undrawn')}</p>}
      <ScoreList fixtures={fixtures} labelOf={labelOf} />
      <ShareRound round={round} division={division} />
    </>
  );
}

/** Every round of the season, starting at `from`. */
export function Rounds({ from, division }: { from: number; division: number }): ReactElement {
  const { league } = useLeague();
  return (
    <RoundPager
      key={league.season}
      names={league.rounds.map((_, round) => leagueRoundName(league, round))}
      current={from}
    >
      {(round) => <RoundScores round={round} division={division} />}
    </RoundPager>
  );
}
