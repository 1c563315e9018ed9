import { type ReactElement, useCallback } from 'react';
import { t as words } from '../../../shared/languages/en/club.ts';
import { t } from '../../../shared/languages/en/league-club.ts';
import { formatDecimal, formatNumber, formatPercent } from '../../../shared/languages/formats.ts';
import { currentLanguage } from '../../../shared/languages/language.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { lineOf } from '../../../shared/squad/player.ts';
import { Face } from '../../club/face/Face.tsx';
import { AbilityMark, AttributeSheet, describePlayer } from '../../club/PlayerFacts.tsx';
import { Release } from '../../club/PlayerPage.tsx';
import { Rename } from '../../club/Rename.tsx';
import { StockStrip } from '../../club/Resources.tsx';
import { Club } from '../../competition/Club.tsx';
import { dugout } from '../../shell/guest.ts';
import { Figures } from '../../ui/Figures.tsx';
import { CompareWithOwn } from '../market/Comparison.tsx';
import { useMarket } from '../market/market.ts';
import { PlayerActions } from '../market/PlayerActions.tsx';
import { potentialOf } from '../market/PlayerRow.tsx';
import { Sessions } from '../market/Sessions.tsx';
import { WithMarket } from '../market/WithMarket.tsx';
import { useLeague, useLeagueData } from '../scene.tsx';
import { useLeagueTitle } from '../title.ts';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { describeAbsence } from './Condition.tsx';
import { FigureTable } from './FigureTable.tsx';
import { GrowthChart } from './GrowthChart.tsx';

function Summary({ player }: { player: LeaguePlayer }): ReactElement {
  const { clubOf } = useLeague();
  const { nationality, contract, absence, retired } = player;
  const club = retired?.club ?? player.club;
  const country = new Intl.DisplayNames(currentLanguage(), { type: 'region' }).of(nationality);
  return (
    <section className="card player-summary">
      <Face player={player} colours={club ? clubOf(club).colours : undefined} />
      <div>
        <h2>{player.name}</h2>
        <p className="soft">
          {describePlayer(player)} · {country}
        </p>
        {club ? <Club id={club} linked /> : !retired && <p>{t('freeAgent')}</p>}
        {absence && <span className="chip bad">{describeAbsence(absence)}</span>}
        {retired && <span className="chip">{t('retired', { season: retired.season })}</span>}
      </div>
      <AbilityMark player={player} />
      {!retired && (
        <Figures
          className="league-figures"
          figures={[
            [t('fitness'), formatPercent(player.fitness / 100)],
            [t('form'), player.form === null ? '–' : formatDecimal(player.form, 1)],
            [t('potential'), potentialOf(player)],
            [t('value'), formatNumber(player.value)],
            [t('wage'), contract ? formatNumber(contract.wage) : '–'],
            [t('until'), contract?.until ?? '–'],
          ]}
        />
      )}
    </section>
  );
}

function PlayerProfile({ player }: { player: LeaguePlayer }): ReactElement {
  const own = useMarket().club;
  const isOwn = own !== null && player.club === own.id;
  const { season, career, contract, retired, formEffect } = player;
  const third = lineOf(player) === 'GK' ? 'cleanSheets' : 'goals';
  return (
    <div className="stack league-club">
      <Summary player={player} />
      {!retired && formEffect !== 0 && (
        <p className={formEffect > 0 ? 'note good' : 'note warn'}>
          {t('formEffect', { points: Math.abs(formEffect), sign: formEffect > 0 ? 'up' : 'down' })}
        </p>
      )}
      {own && !retired && (
        <div className="row">
          {isOwn && (
            <>
              <Rename player={player} />
              <Release club={own} player={player} warning={t('payOff', { amount: contract?.payOff ?? 0 })} />
            </>
          )}
          <div className="player-row-actions">
            <PlayerActions player={player} />
          </div>
        </div>
      )}
      <div className="columns top-aligned">
        <div className="stack">
          <GrowthChart player={player} />
          {isOwn && (
            <>
              <Sessions club={own} player={player} />
              <StockStrip club={own} />
            </>
          )}
          {own && !isOwn && !retired && (
            <div className="card stack">
              <CompareWithOwn player={player} squad={own.players} />
            </div>
          )}
        </div>
        <div className="stack">
          <FigureTable
            title={t('matches')}
            columns={(['appearances', third, 'assists'] as const).map((id) => ({
              name: words(`career.${id}`),
              wide: true,
            }))}
            rows={[
              {
                key: 'season',
                head: t(retired ? 'lastSeason' : 'fixtures'),
                cells: [season.played, season[third], season.assists],
              },
              { key: 'career', head: t('career'), cells: [career.played, career[third], career.assists] },
            ]}
          />
          <section className="card stack">
            <h2>{words('player.attributes')}</h2>
            <AttributeSheet player={player} />
          </section>
        </div>
      </div>
    </div>
  );
}

export function PlayerPage({ id: player }: { id: string }): ReactElement {
  const { id } = useLeague().league;
  const loaded = useLeagueData(
    useCallback(() => dugout.call('GET /api/leagues/:id/players/:player', { id, player }), [id, player]),
  );
  useLeagueTitle(loaded.data?.name);
  return (
    <WithMarket>
      <WhenLoaded loaded={loaded}>{(found) => <PlayerProfile player={found} />}</WhenLoaded>
    </WithMarket>
  );
}
