import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { MatchEvent } from '../../shared/engine/events.ts';
import { indexOfSide, type Side } from '../../shared/engine/sides.ts';
import { formatTime } from '../../shared/view/clock.ts';
import { commentate } from '../../shared/view/commentary.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { winProbabilityHistory } from '../../shared/view/win-probability.ts';
import { buildUpTo } from '../replay/cues.ts';
import { unbroken } from '../ui/unbroken.tsx';
import { missesOf, turningPointsOf } from './turning-points.ts';

function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

interface Telling {
  event: MatchEvent;
  side: Side;
  odds: ReactElement | string;
}

function tellingsOf(report: Report): Telling[] {
  const clubOf = (side: Side): string => report.teams[indexOfSide(side)].name;
  const points = turningPointsOf(report.events, winProbabilityHistory(report)).map(
    ({ event, favoured, measure, before, after }) => ({
      event,
      side: favoured,
      odds: (
        <>
          {clubOf(favoured)} to {measure}: {percent(before)}&nbsp;→&nbsp;<b>{percent(after)}</b>
        </>
      ),
    }),
  );
  const misses = missesOf(report.events, points.length).map((event) => ({
    event,
    side: event.side,
    odds: `${clubOf(event.side)} miss ${event.type === 'shot' ? `a chance that goes in ${percent(event.xg)} of the time` : 'in the shoot-out'}`,
  }));
  return [...points, ...misses].sort((a, b) => a.event.seq - b.event.seq);
}

export function TurningPoints({ id, report }: { id: string; report: Report }): ReactElement {
  const tellings = tellingsOf(report);
  return (
    <section className="card stack">
      <h2>Turning points</h2>
      {tellings.length === 0 && <p className="soft">No goal, red card or big chance swung this one.</p>}
      <ol className="story">
        {tellings.map(({ event, side, odds }) => (
          <li key={event.seq} data-side={side}>
            <span className="headline">{event.type === 'shootout-kick' ? 'Pens' : `${formatTime(event)}’`}</span>
            <div>
              <p>{unbroken(commentate(event, report))}</p>
              <p className="soft">{odds}</p>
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
