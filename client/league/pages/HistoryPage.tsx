import { ArrowDown, ArrowUp, Medal, Trophy, Utensils } from 'lucide-react';
import { createElement, type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { t as leagueWords } from '../../../shared/languages/en/league.ts';
import { t } from '../../../shared/languages/en/league-history.ts';
import type { Honours, LeagueHistory } from '../../../shared/protocol/league-pages.ts';
import { nameOf } from '../../../shared/protocol/manager-name.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import { Club, CrestedName } from '../../competition/Club.tsx';
import { Table } from '../../competition/Table.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/States.tsx';
import { useHistory } from '../history.ts';
import { useLeague } from '../scene.tsx';
import { useLeagueTitle } from '../title.ts';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { FigureTable } from './FigureTable.tsx';
import { HeadToHeads } from './HeadToHeads.tsx';
import { Records, Streaks } from './Records.tsx';

const SEASONS_AT_FIRST = 4;
const HONOUR_ICONS = { titles: Trophy, cups: Medal, promotions: ArrowUp, relegations: ArrowDown, spoons: Utensils };

function Season({ honours, managers }: { honours: Honours; managers: readonly Manager[] }): ReactElement {
  const { clubOf, pathOf } = useLeague();
  const { season, champion, runnerUp, cupWinner, woodenSpoon, topScorer, managerIds } = honours;
  const winners = [
    ['champion', champion],
    ['runnerUp', runnerUp],
    ['cupWinner', cupWinner],
    ['woodenSpoon', woodenSpoon],
  ] as const;
  return (
    <li className="card side-card">
      <Link href={pathOf('season', String(season))} className="headline">
        {t('season', { season })}
      </Link>
      <dl>
        {winners.map(([honour, id]) => {
          const manager = id && managers.find((each) => each.id === managerIds[id]);
          return (
            id && (
              <div key={honour} className="honour">
                <dt className="eyebrow">{t(honour)}</dt>
                <dd>
                  <CrestedName club={clubOf(id)} href={pathOf('club', id)} detail={manager && clubOf(id).name}>
                    {manager ? nameOf(manager) : clubOf(id).name}
                  </CrestedName>
                </dd>
              </div>
            )
          );
        })}
        {topScorer && (
          <div className="honour">
            <dt className="eyebrow">{t('topScorer')}</dt>
            <dd>
              <CrestedName club={clubOf(topScorer.entrant)} detail={t('goals', { count: topScorer.goals })}>
                {topScorer.name}
              </CrestedName>
            </dd>
          </div>
        )}
      </dl>
    </li>
  );
}

function Seasons({ history: { seasons, managers } }: { history: LeagueHistory }): ReactElement {
  const [all, setAll] = useState(false);
  if (seasons.length === 0) return <p className="note">{t('noSeasons')}</p>;
  return (
    <>
      <ol className="season-cards" aria-label={t('seasons')}>
        {seasons
          .toReversed()
          .slice(0, all ? undefined : SEASONS_AT_FIRST)
          .map((honours) => (
            <Season key={honours.season} honours={honours} managers={managers} />
          ))}
      </ol>
      {!all && seasons.length > SEASONS_AT_FIRST && (
        <Button onClick={() => setAll(true)}>{t('allSeasons', { count: seasons.length })}</Button>
      )}
    </>
  );
}

function RollOfHonour({ table }: Pick<LeagueHistory, 'table'>): ReactElement | null {
  const { mine } = useLeague();
  const kinds = (Object.keys(HONOUR_ICONS) as (keyof typeof HONOUR_ICONS)[]).filter((kind) =>
    table.some((row) => row[kind] > 0),
  );
  const rows = table
    .filter((row) => kinds.some((kind) => row[kind] > 0))
    .sort((a, b) => b.titles - a.titles || b.cups - a.cups);
  if (rows.length === 0) return null;
  return (
    <div className="stack division-table">
      <FigureTable
        title={t('honours')}
        columns={kinds.map((kind) => ({
          name: t(`honour.${kind}`),
          short: createElement(HONOUR_ICONS[kind], { size: 16 }),
        }))}
        rows={rows.map((row) => ({
          key: row.club,
          head: <Club id={row.club} linked />,
          cells: kinds.map((kind) => row[kind] || '–'),
          own: row.club === mine?.id,
        }))}
      />
      <p className="zone-key soft" aria-hidden>
        {kinds.map((kind) => (
          <span key={kind}>
            {createElement(HONOUR_ICONS[kind], { size: 12 })} {t(`honour.${kind}`)}
          </span>
        ))}
      </p>
    </div>
  );
}

function Past({ history }: { history: LeagueHistory }): ReactElement {
  const { league, mine } = useLeague();
  const { table, records } = history;
  const [club, setClub] = useState(mine?.id ?? table[0].club);
  if (history.headToHeads.length === 0) return <Empty title={t('empty')}>{t('empty.why')}</Empty>;
  return (
    <>
      <Seasons history={history} />
      <div className="league-columns">
        <div className="stack all-time">
          <Table
            title={t('allTime')}
            rows={table.map((row) => ({ ...row, entrant: row.club, cardPoints: 0, aheadOn: null }))}
          />
          <div className="columns top-aligned">
            <RollOfHonour table={table} />
            <div className="stack">
              {' '}
              <label className="field">
                <span className="eyebrow">{t('headToHeads')}</span>
                <select value={club} onChange={(event) => setClub(event.target.value)}>
                  {league.clubs.map(({ id, name, manager }) => (
                    <option key={id} value={id}>
                      {manager ? `${nameOf(manager)} · ${name}` : name}
                    </option>
                  ))}
                </select>
              </label>
              <HeadToHeads club={club} history={history} />
            </div>
          </div>
        </div>
        <div className="stack">
          <Streaks table={table} />
          <Records records={records} />
        </div>
      </div>
    </>
  );
}

export function HistoryPage(): ReactElement {
  useLeagueTitle(leagueWords('section.history'));
  return <WhenLoaded loaded={useHistory()}>{(history) => <Past history={history} />}</WhenLoaded>;
}
