import { type ReactElement, useCallback } from 'react';
import { Link } from 'wouter';
import { t as words } from '../../../shared/languages/en/competition.ts';
import { t } from '../../../shared/languages/en/league-club.ts';
import { t as past } from '../../../shared/languages/en/league-history.ts';
import type { ManagerPage as ManagerProfile } from '../../../shared/protocol/league-pages.ts';
import { nameOf } from '../../../shared/protocol/manager-name.ts';
import { rich } from '../../languages/rich.ts';
import { dugout } from '../../shell/guest.ts';
import { Crest } from '../../ui/Crest.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { useLeague, useLeagueData } from '../scene.tsx';
import { useLeagueTitle } from '../title.ts';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { Finishes } from './Finishes.tsx';

function Career({ record }: { record: ManagerProfile }): ReactElement {
  const { league, clubOf, pathOf } = useLeague();
  const { manager, club, seasons, goalsFor, goalsAgainst } = record;
  const titles = seasons.filter(({ division, place }) => division === 0 && place === 1).length;
  return (
    <>
      <section className="card league-profile">
        {club && <Crest club={clubOf(club)} size="var(--crest)" />}
        <div>
          <h2>{nameOf(manager)}</h2>
          <p className="soft">
            {club
              ? rich(t, 'manages', { club: <Link href={pathOf('club', club)}>{clubOf(club).name}</Link> })
              : t('noClub')}{' '}
            {league.organiser?.id === manager.id && <span className="chip">{t('organiser')}</span>}
          </p>
        </div>
        <Figures
          className="league-figures"
          figures={[
            ...(['played', 'won', 'drawn', 'lost'] as const).map((id): [string, number] => [
              words(`column.${id}`),
              record[id],
            ]),
            [words('column.goals.short'), `${goalsFor}–${goalsAgainst}`],
            [past('honour.titles'), titles],
          ]}
        />
      </section>
      <Finishes finishes={seasons} />
    </>
  );
}

export function ManagerPage({ id: manager }: { id: string }): ReactElement {
  const { id } = useLeague().league;
  const loaded = useLeagueData(
    useCallback(() => dugout.call('GET /api/leagues/:id/managers/:manager', { id, manager }), [id, manager]),
  );
  useLeagueTitle(loaded.data && nameOf(loaded.data.manager));
  return <WhenLoaded loaded={loaded}>{(record) => <Career record={record} />}</WhenLoaded>;
}
