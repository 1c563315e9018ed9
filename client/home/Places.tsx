import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { groupName } from '../../shared/cup/names.ts';
import { t } from '../../shared/languages/en/dashboard.ts';
import { t as cards } from '../../shared/languages/en/league-cards.ts';
import type { Entered, Place } from '../../shared/protocol/home.ts';
import { Trophy } from '../competition/Trophy.tsx';
import { Crest } from '../ui/Crest.tsx';
import { Empty } from '../ui/States.tsx';
import { ShortList } from './ShortList.tsx';
import { pathOf } from './use-home.ts';

const SHOWN = 4;

function describeStage({ kind, status, place }: Entered): string {
  if (!place || status !== 'running') return cards(`status.${status}`);
  const { season, table, played } = place;
  return [
    season !== null && t('place.season', { season }),
    table !== null && (kind === 'cup' ? groupName(table) : t('place.division', { division: table + 1 })),
    t('place.played', { played }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Rows({ place }: { place: Place }): ReactElement {
  return (
    <ol className="place-rows">
      {place.rows.map((row) => (
        <li key={row.place} aria-current={row.place === place.place || undefined}>
          <span className="figure">{row.place}</span>
          <Crest club={row.club} size={18} />
          <span className="clip">{row.club.name}</span>
          <span className="figure">{t('place.points', { points: row.points })}</span>
        </li>
      ))}
    </ol>
  );
}

function PlaceCard({ entered }: { entered: Entered }): ReactElement {
  const { name, club, outOfDate } = entered;
  // Before a ball is kicked, the order is only the draw's.
  const place = entered.place?.played ? entered.place : null;
  return (
    <div className="card place-card">
      <div className="home-row">
        {club ? <Crest club={club} size={36} /> : <Trophy />}
        <span className="home-row-words">
          <Link href={pathOf(entered)} className="clip">
            {name}
          </Link>
          <span className="soft">{describeStage(entered)}</span>
        </span>
        {place && <b className="headline">{cards('place', { place: place.place })}</b>}
      </div>
      {place && <Rows place={place} />}
      {outOfDate && (
        <p className="soft with-icon">
          <EyeOff size="1.1em" aria-hidden /> {t('place.before')}
        </p>
      )}
    </div>
  );
}

export function Places({ competitions }: { competitions: Entered[] }): ReactElement {
  if (competitions.length === 0) {
    return (
      <div className="card dashboard-empty">
        <Empty title={t('places.none')}>{t('places.noneText')}</Empty>
      </div>
    );
  }
  const withTablesFirst = competitions.toSorted((a, b) => Number(!a.place?.played) - Number(!b.place?.played));
  return (
    <section className="stack">
      <h2>{t('places')}</h2>
      <ShortList className="home-cards" shown={SHOWN}>
        {withTablesFirst.map((entered) => (
          <li key={entered.id}>
            <PlaceCard entered={entered} />
          </li>
        ))}
      </ShortList>
    </section>
  );
}
