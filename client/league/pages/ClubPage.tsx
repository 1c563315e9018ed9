import { Pencil } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { NO_CAREER } from '../../../shared/club/careers.ts';
import { resourceName } from '../../../shared/club/names.ts';
import { styleOf } from '../../../shared/engine/computer/styles.ts';
import { t as words } from '../../../shared/languages/en/club.ts';
import { t as cards } from '../../../shared/languages/en/league-cards.ts';
import { t } from '../../../shared/languages/en/league-club.ts';
import { formatDecimal, formatNumber } from '../../../shared/languages/formats.ts';
import { wordStyle } from '../../../shared/manager/style-words.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import type { ListedClub } from '../../../shared/protocol/league-view.ts';
import { nameOf } from '../../../shared/protocol/manager-name.ts';
import type { Identity } from '../../../shared/squad/identity.ts';
import { squadRating } from '../../../shared/squad/player.ts';
import { Stadium } from '../../club/ground/Stadium.tsx';
import { IdentitySheet } from '../../club/IdentitySheet.tsx';
import { SquadTable } from '../../club/SquadTable.tsx';
import type { Member } from '../../club/squad-columns.ts';
import { lazy } from '../../languages/lazy.ts';
import { rich } from '../../languages/rich.ts';
import { dugout } from '../../shell/guest.ts';
import { Button } from '../../ui/Button.tsx';
import { Crest } from '../../ui/Crest.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { useHistory } from '../history.ts';
import { Leave } from '../Leave.tsx';
import { useLeague, useLeagueData } from '../scene.tsx';
import { placeOf } from '../season.ts';
import { useLeagueTitle } from '../title.ts';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { divisionName } from '../wording.ts';
import { ClubFixtures } from './ClubFixtures.tsx';
import { Condition } from './Condition.tsx';
import { Finishes } from './Finishes.tsx';
import { HeadToHeads } from './HeadToHeads.tsx';

const ClubOverview = lazy(async () => ({ default: (await import('./ClubOverview.tsx')).ClubOverview }));

function memberOf(player: LeaguePlayer, path: string): Member {
  const { played, goals, assists, rating } = player.season;
  const career = { ...NO_CAREER, appearances: played, goals, assists, ratingTenths: 10 * played * (rating ?? 0) };
  return { player, career, path, mark: <Condition player={player} /> };
}

function Summary({
  club,
  squad,
}: {
  club: ListedClub;
  squad?: { players: LeaguePlayer[]; resources: { cash: number } };
}): ReactElement {
  const { league, pathOf } = useLeague();
  const { id, name, manager, division, idle } = club;
  const place = placeOf(league, id);
  const style = wordStyle(styleOf(club).id);
  return (
    <section className="card league-profile">
      <Crest club={club} size="var(--crest)" />
      <div>
        <h2>{name}</h2>
        <p className="soft">
          {manager
            ? rich(t, 'managedBy', { name: <Link href={pathOf('manager', manager.id)}>{nameOf(manager)}</Link> })
            : t('computer', { style: style.name, description: style.description })}{' '}
          {manager && idle && <span className="chip warn">{t('idle')}</span>}
        </p>
      </div>
      <Figures
        className="league-figures"
        figures={[
          [
            league.tables.length > 1 ? divisionName(division ?? 0) : t('place'),
            place ? cards('place', { place }) : '–',
          ],
          [t('rating'), squad ? formatDecimal(squadRating(squad.players), 1) : '–'],
          [resourceName('cash'), squad ? formatNumber(squad.resources.cash) : '–'],
        ]}
      />
    </section>
  );
}

function ClubScreens({ club, part }: { club: ListedClub; part?: string }): ReactElement {
  const { league, mine, pathOf } = useLeague();
  const squad = useLeagueData(
    useCallback(
      () => dugout.call('GET /api/leagues/:id/clubs/:club', { id: league.id, club: club.id }),
      [league.id, club.id],
    ),
  );
  const history = useHistory().data;
  const [restyling, setRestyling] = useState(false);
  const restyle = (body: Identity): Promise<unknown> =>
    dugout.call('PUT /api/leagues/:id/club/identity', { id: league.id, body });
  const manages = club === mine && league.status !== 'closed';
  const shown = manages && part !== 'squad' ? 'overview' : 'squad';
  useLeagueTitle(shown === 'squad' ? t('part.squad') : undefined, club.name);
  return (
    <>
      <Summary club={club} squad={squad.data} />
      {manages && (
        <nav className="row" aria-label={t('parts')}>
          {(['overview', 'squad'] as const).map((each) => (
            <Link
              key={each}
              href={pathOf('club', club.id) + (each === 'squad' ? '/squad' : '')}
              aria-current={each === shown ? 'page' : undefined}
              className={each === shown ? 'button primary small' : 'button plain small'}
            >
              {t(`part.${each}`)}
            </Link>
          ))}
          <Button size="small" icon={Pencil} aria-haspopup="dialog" onClick={() => setRestyling(true)}>
            {words('edit.title')}
          </Button>
        </nav>
      )}
      {manages && restyling && (
        <IdentitySheet
          identity={{ name: club.name, colours: club.colours, crest: club.crest }}
          onSave={restyle}
          onClose={() => setRestyling(false)}
        />
      )}
      {shown === 'overview' ? (
        <ClubOverview />
      ) : (
        <div className="league-columns wide-side">
          <div className="stack league-club">
            <WhenLoaded loaded={squad}>
              {({ players }) => (
                <SquadTable
                  colours={club.colours}
                  members={players.map((player) => memberOf(player, pathOf('player', player.id)))}
                />
              )}
            </WhenLoaded>
            {manages && <p className="soft">{t('squad.hint')}</p>}
          </div>
          <div className="stack">
            <ClubFixtures club={club.id} />
            {!manages && squad.data && (
              <div className="stadium-picture stage">
                <Stadium level={squad.data.levels.stadium ?? 1} colours={club.colours} />
              </div>
            )}
            <Finishes finishes={squad.data?.seasons ?? []} />
            {history && <HeadToHeads club={club.id} history={history} />}
            {manages && <Leave />}
          </div>
        </div>
      )}
    </>
  );
}

export function ClubPage({ id, part }: { id: string; part?: string }): ReactElement {
  const { league, path } = useLeague();
  const club = league.clubs.find((each) => each.id === id);
  return club ? <ClubScreens club={club} part={part} /> : <Redirect to={path} replace />;
}
