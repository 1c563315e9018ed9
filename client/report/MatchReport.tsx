import { ChartColumn, Mic, Newspaper, Presentation, Users, Waypoints } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { t as broadcast } from '../../shared/languages/en/broadcast.ts';
import { t } from '../../shared/languages/en/report.ts';
import { tabTitleOf } from '../broadcast/scoreline.ts';
import { LazyIncomingChallenge } from '../home/LazyIncomingChallenge.tsx';
import { usePreload } from '../hooks/preload.ts';
import { useTitle } from '../hooks/title.ts';
import { lazy } from '../languages/lazy.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Loading } from '../ui/States.tsx';
import { type Tab, Tabs } from '../ui/Tabs.tsx';
import { ExportMatch } from './ExportMatch.tsx';
import { type ReportProps, Result } from './Result.tsx';
import { type Detail, Story } from './Story.tsx';
import { usePlans } from './use-plans.ts';
import './report.css';

const loadDetails = (): Promise<typeof import('./Details.tsx')> => import('./Details.tsx');
const preloadDetails = async (): Promise<void> => (await loadDetails()).preloadWorker();
const Details = lazy(async () => ({ default: (await loadDetails()).Details }));

function reportTabs(): Tab<'story' | Detail>[] {
  return [
    { id: 'story', label: t('tab.story'), icon: Newspaper },
    { id: 'stats', label: broadcast('tab.stats'), icon: ChartColumn },
    { id: 'passing', label: t('tab.passing'), icon: Waypoints },
    { id: 'players', label: broadcast('tab.players'), icon: Users },
    { id: 'tactics', label: broadcast('tab.tactics'), icon: Presentation },
    { id: 'commentary', label: t('tab.commentary'), icon: Mic },
  ];
}

export function MatchReport(props: ReportProps): ReactElement {
  const { view, report } = props;
  const [tab, setTab] = useState<'story' | Detail>('story');
  const page = useRef<HTMLDivElement>(null);
  const loaded = usePlans(view.card.id, view.bench !== null);
  const tabs = reportTabs();
  useTitle(tabTitleOf(report));
  usePreload(preloadDetails);

  // The button that was pressed is about to be hidden, far down the story.
  function open(detail: Detail): void {
    setTab(detail);
    page.current?.querySelectorAll<HTMLElement>('[role=tab]')[tabs.findIndex(({ id }) => id === detail)].focus();
    page.current?.scrollIntoView();
  }

  return (
    <>
      <Result {...props} />
      <div ref={page} className="page report">
        <Tabs label={t('tabs')} tabs={tabs} value={tab} onChange={setTab}>
          {/* Hidden rather than removed, so that a half-written message survives a look elsewhere. */}
          <div hidden={tab !== 'story'}>
            <Story {...props} plans={loaded.plans} onOpen={open} />
          </div>
          {tab !== 'story' && (
            <Deferred fallback={<Loading />}>
              <Details detail={tab} view={view} report={report} loaded={loaded} />
            </Deferred>
          )}
        </Tabs>
        {view.bench && <ExportMatch id={view.card.id} />}
      </div>
      <LazyIncomingChallenge />
    </>
  );
}
