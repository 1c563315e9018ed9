import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/league.ts';
import type { Honours } from '../../shared/protocol/league-pages.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { knownAs } from '../competition/competition.ts';
import { Trophy } from '../competition/Trophy.tsx';
import { useHistory } from './history.ts';
import { ShareLeague } from './ShareLeague.tsx';
import { useLeague } from './scene.tsx';

interface ChampionsProps {
  honours: Honours;
  managers: readonly Manager[];
  children?: ReactNode;
}

export function Champions({ honours, managers, children }: ChampionsProps): ReactElement {
  const { clubOf, myId } = useLeague();
  const { season, champion, cupWinner, woodenSpoon, managerIds, places, promoted, relegated } = honours;
  const own = Object.keys(managerIds).find((id) => managerIds[id] === myId);
  const order = places.find((clubs) => own && clubs.includes(own));
  const place = own && order && order.indexOf(own) + 1;
  const move = own && promoted.includes(own) ? 'up' : own && relegated.includes(own) ? 'down' : 'none';
  const club = clubOf(champion);
  const knownAsThen = (id: string): string =>
    knownAs({ ...clubOf(id), manager: managers.find((each) => each.id === managerIds[id]) ?? null });
  const notes = [
    managerIds[champion] && t('champions.manager', { name: knownAsThen(champion) }),
    cupWinner && t('champions.cup', { name: knownAsThen(cupWinner) }),
    t('champions.spoon', { name: knownAsThen(woodenSpoon) }),
  ];
  return (
    <section className="league-champions stage" style={{ '--shirt': club.colours[0] } as CSSProperties}>
      <Trophy ribbons={club.colours} />
      <div>
        <p className="eyebrow">{t('champions', { season })}</p>
        <h2>{club.name}</h2>
        {order && place && (
          <p>{t('champions.you', { place, move, divisions: places.length, division: places.indexOf(order) + 1 })}</p>
        )}
        <p className="soft">{notes.filter(Boolean).join(' ')}</p>
      </div>
      <ShareLeague what="champion" season={season} />
      {children}
    </section>
  );
}

/** A new season begins by itself, so the old one's end is shown until its first kick-off. */
export function LastSeason(): ReactElement | null {
  const { pathOf } = useLeague();
  const history = useHistory().data;
  const honours = history?.seasons.at(-1);
  if (!history || !honours) return null;
  return (
    <Champions honours={honours} managers={history.managers}>
      <Link href={pathOf('season', String(honours.season))} className="button plain small">
        {t('champions.review')}
      </Link>
    </Champions>
  );
}
