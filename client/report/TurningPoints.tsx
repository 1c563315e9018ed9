import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { indexOfSide } from '../../shared/engine/sides.ts';
import { formatTime } from '../../shared/view/clock.ts';
import { commentate } from '../../shared/view/commentary.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { winProbabilityHistory } from '../../shared/view/win-probability.ts';
import { buildUpTo } from '../replay/cues.ts';
import { turningPointsOf } from './turning-points.ts';

function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function TurningPoints({ id, report }: { id: string; report: Report }): ReactElement {
  const points = turningPointsOf(report.events, winProbabilityHistory(report));
  return (
    <section className="card stack">
      <h2>Turning points</h2>
      {points.length === 0 && <p className="soft">No goal or red card swung this one.</p>}
      <ol className="story">
        {points.map(({ event, favoured, measure, before, after }) => (
          <li key={event.seq} data-side={favoured}>
            <span className="headline">{formatTime(event)}’</span>
            <div>
              <p>{commentate(event, report)}</p>
              <p className="soft">
                {report.teams[indexOfSide(favoured)].name} to {measure}: {percent(before)}&nbsp;→&nbsp;
                <b>{percent(after)}</b>
              </p>
            </div>
            <Link
              href={`/replay/${id}?at=${buildUpTo(event, report)}`}
              className="button plain small icon-only"
              aria-label={`Watch minute ${formatTime(event)} again`}
            >
              <Play size={16} aria-hidden />
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
