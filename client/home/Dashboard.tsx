import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/dashboard.ts';
import { t as poster } from '../../shared/languages/en/home.ts';
import type { Home } from '../../shared/protocol/home.ts';
import { isTitle } from '../../shared/view/titles.ts';
import { LazyPrompt } from '../app/LazyPrompt.tsx';
import type { Occasion } from '../app/Prompt.tsx';
import { offline } from '../hooks/offline.ts';
import { useStore } from '../hooks/store.ts';
import { useTitle } from '../hooks/title.ts';
import { profile } from '../shell/guest.ts';
import { Crest } from '../ui/Crest.tsx';
import { Loading, Problem } from '../ui/States.tsx';
import { Away } from './Away.tsx';
import { Celebration } from './Celebration.tsx';
import { describeNeed } from './describe-need.ts';
import { LeadNeed } from './LeadNeed.tsx';
import { LiveNow } from './LiveNow.tsx';
import { OtherNeeds } from './OtherNeeds.tsx';
import { Places } from './Places.tsx';
import { PlayActions } from './PlayActions.tsx';
import { Rivals } from './Rivals.tsx';
import { useHome } from './use-home.ts';
import './dashboard.css';

function occasionOf({ needs, competitions }: Home): Occasion {
  if (needs.some((need) => need.type === 'fixture' && need.at !== null)) return 'fixture';
  if (needs.some((need) => need.type === 'lobby' && !need.ready.some(Boolean))) return 'opponent';
  return competitions.length > 0 ? 'others' : 'visit';
}

/** The home page of someone who has a club. */
export function Dashboard(): ReactElement {
  const me = useStore(profile);
  const isOffline = useStore(offline);
  const { data: home, error, reload } = useHome();
  const [lead, ...others] = home?.needs ?? [];
  const first = lead && describeNeed(lead);
  // One at a time, the newest first.
  const [title] = home?.news.flatMap(({ event, ...news }) => (isTitle(event) ? { ...news, event } : [])) ?? [];
  useTitle(first?.headline ?? t('tab'));
  if (!home && !error) return <Loading />;

  return (
    <>
      <div className="dashboard-head stage">
        <div className="page">
          <h1>
            {me && <Crest club={me.club} size="1.4em" />}
            <span className="clip">{me ? t('greeting', { name: me.name }) : t('tab')}</span>
          </h1>
          <Problem>{error && !isOffline && poster('retrying', { problem: error.message })}</Problem>
          {!home && isOffline && <p className="soft">{t('offline')}</p>}
          {home && lead && <LeadNeed key={first.key} need={lead} home={home} onChange={reload} />}
          {home && !lead && <p className="soft">{t('nothing')}</p>}
          {title && <Celebration key={title.id} news={title} onChange={reload} />}
          <p className="visually-hidden" role="status">
            {[title && t('title.announce'), first?.headline].filter(Boolean).join(' ')}
          </p>
        </div>
      </div>
      {(home || !isOffline) && (
        <div className="page dashboard">
          <div className="dashboard-main">
            {home && (
              <>
                <OtherNeeds needs={others} clockOffsetMs={home.clockOffsetMs} onChange={reload} />
                <Places competitions={home.competitions} />
                <Away missed={home.missed} news={home.news} onChange={reload} />
              </>
            )}
          </div>
          <div className="dashboard-side">
            <div className="home-prompts">{home && <LazyPrompt occasion={occasionOf(home)} offersInstall />}</div>
            <section className="stack">
              <h2>{t('play')}</h2>
              <PlayActions />
            </section>
            {home && <Rivals missedCount={home.missed.length} />}
          </div>
          {me && <LiveNow othersThan={me.id} />}
        </div>
      )}
    </>
  );
}
