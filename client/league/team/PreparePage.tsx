import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { Link, Redirect, useSearchParams } from 'wouter';
import { BEFORE_KICK_OFF } from '../../../shared/engine/events.ts';
import { t as leagueWords } from '../../../shared/languages/en/league.ts';
import { t } from '../../../shared/languages/en/league-team.ts';
import type { LeagueFixture } from '../../../shared/protocol/league-view.ts';
import type { ComingTeam } from '../../../shared/protocol/leagues.ts';
import type { ScoutedMatch } from '../../../shared/protocol/scout.ts';
import type { Plan } from '../../../shared/protocol/tactics.ts';
import { reportOf } from '../../../shared/view/report.ts';
import { Kitted, useKits } from '../../broadcast/Kitted.tsx';
import { Club } from '../../competition/Club.tsx';
import { FormGuide } from '../../competition/FormGuide.tsx';
import { sendRepeatable } from '../../hooks/lost-answer.ts';
import { useAction, useLoaded } from '../../hooks/requests.ts';
import { openingShapesOf } from '../../lobby/expected-shapes.ts';
import { KnownStyle, Lately } from '../../lobby/Lately.tsx';
import { dugout } from '../../shell/guest.ts';
import { withoutMarks } from '../../tactics/saved-plan.ts';
import { TacticsBoard } from '../../tactics/TacticsBoard.tsx';
import { useSavedPlans } from '../../tactics/use-saved-plans.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { leagues } from '../api.ts';
import { useLeague } from '../scene.tsx';
import { fixturesOf, isToCome, opponentIn } from '../season.ts';
import { useLeagueTitle } from '../title.ts';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { kickOffLabel, leagueRoundName } from '../wording.ts';
import { useLeftPlan } from './use-left-plan.ts';
import './prepare.css';

interface TeamProps {
  coming: ComingTeam;
  /** Null for the usual plan. */
  round: number | null;
  /** Reads the team again, and starts afresh from it. */
  onReset: () => void;
}

/** Empty until the scout has answered, and without a club. */
function useRecentMatches(id: string, club: string | null): ScoutedMatch[] {
  const load = useCallback(
    async () => (club ? dugout.call('GET /api/leagues/:id/clubs/:club/scout', { id, club }) : null),
    [id, club],
  );
  return useLoaded(load).data?.recent ?? [];
}

function TeamBoard({ coming, round, onReset }: TeamProps): ReactElement {
  const { league, mine, path, clubOf } = useLeague();
  const { team, side, programme } = coming;
  const opponent = coming.opponent && clubOf(coming.opponent);
  const recent = useRecentMatches(league.id, coming.opponent);
  const savedPlans = useSavedPlans();
  const kits = useKits();
  const { desk, source, saving, send } = useLeftPlan(coming, round);
  const report = useMemo(
    () => reportOf({ ...programme, moment: BEFORE_KICK_OFF, events: [], sequences: [], fitness: [] }),
    [programme],
  );
  const { busy, problem, run } = useAction();
  const leave = (target: number | null, plan: Plan | null): Promise<void> =>
    sendRepeatable(() => leagues.leavePlan(league.id, { season: league.season, round: target, plan }));
  const isOwn = source === (round === null ? 'usual' : 'fixture');
  return (
    <>
      {/* Nothing here comes or goes with a change, which would move the board under a finger. */}
      <div className="row prepare-state">
        <p className={isOwn ? 'note good' : 'note'} role="status">
          {t(round === null ? `usual.${source === 'usual' ? 'left' : 'none'}` : `source.${source}`)}
        </p>
        {round !== null && (
          <Button
            size="small"
            disabled={busy || saving || !isOwn}
            onClick={() => run(() => leave(null, withoutMarks(desk.plan)).then(() => toast(t('madeUsual'), 'good')))}
          >
            {t('makeUsual')}
          </Button>
        )}
        <Confirm
          size="small"
          disabled={saving || !isOwn}
          label={t('forget')}
          warning={t(round === null ? 'forget.usual' : 'forget.fixture')}
          onConfirm={() => leave(round, null).then(onReset)}
        />
        <Link href={path} className="button primary small">
          {t(saving ? 'saving' : 'done')}
        </Link>
      </div>
      <Problem>{problem}</Problem>
      {opponent && programme.model === 'possession' && (!opponent.manager || recent.length > 0) && (
        <div className="card stack">
          {!opponent.manager && <KnownStyle club={opponent} />}
          <Lately recent={recent} />
        </div>
      )}
      <section className="card prepare-board">
        <h2 className="visually-hidden">{t('board')}</h2>
        <TacticsBoard
          {...savedPlans}
          {...{ desk, report, side }}
          squad={team.players}
          absentees={mine?.absentees.filter(({ id }) => team.unavailable?.includes(id)) ?? []}
          kits={kits}
          expected={opponent && !opponent.manager ? openingShapesOf(opponent) : (recent.at(0) ?? null)}
          pending={[]}
          notices={[]}
          onCommand={send}
        />
      </section>
    </>
  );
}

function Team({ round }: { round: number | null }): ReactElement {
  const { id } = useLeague().league;
  const [resets, setResets] = useState(0);
  // `resets` is a dependency so that a plan which has been forgotten leaves the board.
  const loaded = useLoaded(useCallback(() => leagues.team(id, round ?? undefined), [id, round, resets]));
  return (
    <WhenLoaded loaded={loaded}>
      {(coming) => (
        <Kitted clubs={coming.programme.teams}>
          <div className="stack">
            <TeamBoard coming={coming} round={round} onReset={() => setResets(resets + 1)} />
          </div>
        </Kitted>
      )}
    </WhenLoaded>
  );
}

/** The team and tactics for one coming fixture, or without a round those for every fixture that has none. */
export function PreparePage(): ReactElement {
  useLeagueTitle(leagueWords('title.team'));
  const { league, mine, path, clubOf } = useLeague();
  const [query, setQuery] = useSearchParams();
  const asked = query.get('round') || undefined;
  const coming = mine ? fixturesOf(league, mine.id).filter(isToCome) : [];
  const fixture = coming.find(({ round }) => String(round) === asked);
  if (!mine || league.status === 'closed' || (asked !== undefined && !fixture)) return <Redirect to={path} replace />;
  const describe = (each: LeagueFixture): string =>
    t('fixture', {
      round: leagueRoundName(league, each.round),
      home: each.home === mine.id,
      club: clubOf(opponentIn(each, mine.id)).name,
    });
  return (
    <>
      <div className="row prepare-head">
        <label className="field">
          <span className="eyebrow">{t('title')}</span>
          <select value={asked ?? ''} onChange={(event) => setQuery({ round: event.target.value }, { replace: true })}>
            {coming.map((each) => (
              <option key={each.round} value={each.round}>
                {describe(each)}
              </option>
            ))}
            <option value="">{t('usual')}</option>
          </select>
        </label>
        {fixture && (
          <div className="club-line">
            <Club id={opponentIn(fixture, mine.id)} size={36} linked />
            <FormGuide club={opponentIn(fixture, mine.id)} fixtures={league.fixtures} />
            {fixture.at && <span className="soft">{kickOffLabel(fixture.at)}</span>}
          </div>
        )}
      </div>
      <Team key={`${league.season} ${league.round} ${asked}`} round={fixture?.round ?? null} />
    </>
  );
}
