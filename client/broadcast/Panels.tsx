import { type ReactElement, useState } from 'react';
import type { Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/figures.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { PlayAnalysis } from '../analysis/PlayAnalysis.tsx';
import { createStore, useStore } from '../hooks/store.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { ChanceMaps } from './ChanceMaps.tsx';
import { SidePicker } from './SidePicker.tsx';
import { Statistics } from './Statistics.tsx';
import { TeamSheet } from './TeamSheet.tsx';
import { WinChart } from './WinChart.tsx';
import { XgRace } from './XgRace.tsx';

export { preloadWorker } from '../analysis/ask-worker.ts';

const VIEWS = ['overview', 'passing'] as const;
/** It outlives the panel, which is closed at each look at the tactics board. */
const chosenView = createStore<(typeof VIEWS)[number]>('overview');

interface PanelProps {
  report: Report;
  viewer: Side;
}

export function StatsPanel({ report, viewer }: PanelProps): ReactElement {
  const view = useStore(chosenView);
  const options = VIEWS.map((value) => ({ value, label: t(`view.${value}`) }));
  return (
    <div className="stack">
      <Segmented label={t('view')} hideLabel options={options} value={view} onChange={chosenView.set} />
      {view === 'passing' ? (
        <PlayAnalysis report={report} viewer={viewer} />
      ) : (
        <>
          <div className="analysis">
            <WinChart report={report} />
            <XgRace report={report} />
          </div>
          <ChanceMaps report={report} viewer={viewer} />
          <Statistics report={report} />
        </>
      )}
    </div>
  );
}

export function PlayersPanel({ report, viewer }: PanelProps): ReactElement {
  const [side, setSide] = useState(viewer);
  return (
    <div className="stack">
      <SidePicker clubs={report.teams} value={side} onChange={setSide} />
      <TeamSheet report={report} side={side} />
    </div>
  );
}
