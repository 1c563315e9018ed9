import { Play } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { t } from '../../shared/languages/en/league-entry.ts';
import { roundsInSeason } from '../../shared/league/calendar.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import { Draft, type DraftApi, type TimedDraft } from '../competition/Draft.tsx';
import { Entrants } from '../competition/Entrants.tsx';
import { useAction } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { leagues } from './api.ts';
import { Board } from './Board.tsx';
import { LeagueState } from './LeagueState.tsx';
import { Leave } from './Leave.tsx';
import { InviteLink } from './Links.tsx';
import { LatestNews } from './News.tsx';
import { SeasonForecast } from './SeasonForecast.tsx';
import { useLeague } from './scene.tsx';
import { useLeagueTitle } from './title.ts';

function Start(): ReactElement {
  const { league, organising, mine } = useLeague();
  const { busy, problem, run, sendOnce } = useAction();
  const { id, settings, clubs, organiser } = league;
  const size = settings.size * settings.divisions;
  const start = (): Promise<unknown> =>
    sendOnce<unknown>(
      () => leagues.start(id),
      async () => (await leagues.view(id)).status !== 'lobby',
    );
  return (
    <section className="card stack">
      <h2>{t('entered', { count: clubs.length, size })}</h2>
      {mine && !organising && <p className="note good">{t('youAreIn', { club: mine.name })}</p>}
      {organising && clubs.length < size && <p>{t('start.you')}</p>}
      {!organising && organiser && <p>{t('start.other', { name: nameOf(organiser) })}</p>}
      <div>
        <h3>{t('ifNow')}</h3>
        <SeasonForecast {...settings} rounds={roundsInSeason(settings)} />
      </div>
      <Problem>{problem}</Problem>
      {organising && (
        <div>
          <Button tone={clubs.length > 1 ? 'primary' : 'plain'} icon={Play} disabled={busy} onClick={() => run(start)}>
            {t('start')}
          </Button>
        </div>
      )}
    </section>
  );
}

function LeagueDraft({ draft }: { draft: TimedDraft }): ReactElement {
  const { id } = useLeague().league;
  const api = useMemo(
    (): DraftApi => ({
      pool: async () => (await dugout.call('GET /api/leagues/:id/pool', { id })).players,
      pick: (player, turn) => dugout.call('POST /api/leagues/:id/picks', { id, body: { player, turn } }),
      picks: async () => (await leagues.view(id)).draft?.picks,
    }),
    [id],
  );
  return (
    <>
      <Draft draft={draft} api={api} show="pool" />
      <Draft draft={draft} api={api} show="picks" />
    </>
  );
}

/** A league before its first season: friends come in, and then perhaps draft their squads. */
export function LeagueLobby(): ReactElement {
  useLeagueTitle();
  const { league, organising } = useLeague();
  const { status, clubs, settings, organiser, draft } = league;
  return (
    <div className="league-columns">
      <div className="stack">
        <LeagueState />
        {status === 'lobby' && organising && (
          <section className="card stack">
            <h2>{t('inviteFriends')}</h2>
            <InviteLink />
          </section>
        )}
        {status === 'lobby' && <Start />}
        {status === 'draft' && draft ? (
          <LeagueDraft draft={draft} />
        ) : (
          <Entrants
            clubs={clubs}
            places={status === 'lobby' ? settings.size * settings.divisions : 0}
            host={organiser}
            hostTitle={t('organiser')}
          />
        )}
        <Leave />
      </div>
      <div className="stack">
        <Board />
        <LatestNews />
      </div>
    </div>
  );
}
