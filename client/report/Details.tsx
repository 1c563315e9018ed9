import type { ReactElement } from 'react';
import { SIDES } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/report.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { PlayAnalysis } from '../analysis/PlayAnalysis.tsx';
import { ChanceMaps } from '../broadcast/ChanceMaps.tsx';
import { Commentary } from '../broadcast/Commentary.tsx';
import { Statistics } from '../broadcast/Statistics.tsx';
import { TeamSheet } from '../broadcast/TeamSheet.tsx';
import { WinChart } from '../broadcast/WinChart.tsx';
import type { MatchView } from '../connection/index.ts';
import { Plans } from './Plans.tsx';
import type { Detail } from './Story.tsx';
import type { LoadedPlans } from './use-plans.ts';

export { preloadWorker } from '../analysis/ask-worker.ts';

interface DetailsProps {
  detail: Detail;
  view: MatchView;
  report: Report;
  loaded: LoadedPlans;
}

/** The report's tabs other than the story. */
export function Details({ detail, view: { card, bench }, report, loaded }: DetailsProps): ReactElement {
  const viewer = bench?.side ?? 'home';
  switch (detail) {
    case 'stats':
      return (
        <div className="report-cards">
          <section className="card filled">
            <h2>{t('numbers')}</h2>
            <Statistics report={report} />
          </section>
          <section className="card stack report-maps">
            <h2>{t('chances')}</h2>
            <WinChart report={report} />
            <ChanceMaps report={report} viewer={viewer} />
          </section>
        </div>
      );
    case 'passing':
      return (
        <section className="card stack">
          <h2>{t('passing')}</h2>
          <PlayAnalysis report={report} viewer={viewer} wide />
        </section>
      );
    case 'players':
      return (
        <div className="report-cards">
          {SIDES.map((side, index) => (
            <section key={side} className="card filled">
              <h2 className="clip">{report.teams[index].name}</h2>
              <TeamSheet report={report} side={side} />
            </section>
          ))}
        </div>
      );
    case 'tactics':
      return <Plans card={card} report={report} managing={bench !== null} {...loaded} />;
    case 'commentary':
      return (
        <section className="card stack">
          <h2>{t('minuteByMinute')}</h2>
          <Commentary record={report} />
        </section>
      );
  }
}
