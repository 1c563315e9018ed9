import { type ReactElement, useCallback } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/league-cards.ts';
import type { LeagueCard } from '../../shared/protocol/leagues.ts';
import { Trophy } from '../competition/Trophy.tsx';
import { useLoaded } from '../hooks/requests.ts';
import { useStore } from '../hooks/store.ts';
import { dugout, profile } from '../shell/guest.ts';
import { Crest } from '../ui/Crest.tsx';
import { localTimeOf } from '../ui/local-time.ts';
import { Problem } from '../ui/States.tsx';
import '../competition/cards.css';

const REFRESH_MS = 15_000;

function describeNext({ status, next }: LeagueCard): string {
  if (status !== 'running') return t(`status.${status}`);
  if (!next) return t('status.running');
  const fixture = t('against', { home: next.home, club: next.opponent.name });
  return next.at && !next.matchId ? `${fixture} · ${localTimeOf(next.at)}` : fixture;
}

/** The viewer's leagues, if there are any. */
export function MyLeagues(): ReactElement {
  const managerId = useStore(profile)?.id;
  const load = useCallback(
    async () => (managerId ? (await dugout.call('GET /api/me/leagues')).leagues : []),
    [managerId],
  );
  const { data: cards = [], error } = useLoaded(load, REFRESH_MS);
  if (cards.length === 0) return <Problem>{error?.message}</Problem>;
  return (
    <section className="stack">
      <h2>{t('title')}</h2>
      <ul className="competition-cards roomy">
        {cards.map((card) => (
          <li key={card.id}>
            <Link href={`/league/${card.id}`} className="card">
              {card.club ? <Crest club={card.club} size={40} /> : <Trophy />}
              <span>
                <b className="clip">{card.name}</b>
                <span className="soft">{describeNext(card)}</span>
              </span>
              {card.next?.matchId && <b className="live-tag">{t('live')}</b>}
              {card.place && <b className="headline">{t('place', { place: card.place })}</b>}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
