import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/home.ts';
import type { MatchCard } from '../connection/index.ts';
import { FixtureList } from '../fixtures/FixtureList.tsx';
import { useLoaded } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';
import { Empty, Loading, Problem } from '../ui/States.tsx';

const REFRESH_MS = 5000;

function loadLobby(): Promise<MatchCard[]> {
  return dugout.lobby();
}

/** The public matches. With `othersThan`, a manager's id, it leaves theirs out, and is shown only if any remain. */
export function LiveNow({ othersThan }: { othersThan?: string }): ReactElement | null {
  const { data, error } = useLoaded(loadLobby, REFRESH_MS);
  const cards = data?.filter(({ managers }) => !managers.some((manager) => manager && manager.id === othersThan));
  if (othersThan && !cards?.length) return null;
  return (
    <section className="stack">
      <h2>{t('live')}</h2>
      <Problem>{error && t('retrying', { problem: error.message })}</Problem>
      {!cards && !error && <Loading>{t('looking')}</Loading>}
      {cards?.length === 0 && (
        <div className="card">
          <Empty title={t('noneLive')}>{t('noneLiveText')}</Empty>
        </div>
      )}
      {cards && cards.length > 0 && <FixtureList cards={cards} />}
    </section>
  );
}
