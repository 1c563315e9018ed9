import type { ReactElement, ReactNode } from 'react';
import { type MatchEvent, momentOf, TICK_SECONDS } from '../../shared/engine/events.ts';
import { t } from '../../shared/languages/en/broadcast.ts';
import { formatTime } from '../../shared/view/clock.ts';
import { momentumOf } from '../../shared/view/momentum.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { useCommentator } from './commentator.ts';
import { EventMark } from './EventMark.tsx';
import { columnOf, isIncident } from './incidents.ts';
import { TimeChart } from './TimeChart.tsx';
import { percentAlong, type TimeAxis, timeAxisOf } from './time-axis.ts';

/** The title stands in the part of the chart that is still empty. */
const TITLED_UNTIL = 0.75;
const RECENT_TICKS = 5;
const CLEARLY_ON_TOP = 0.15;

function barsOf(momentum: number[], sign: 1 | -1): string {
  return momentum
    .map((value, tick) => (value * sign > 0 ? `M${tick + 0.12} .5v${-0.48 * value}h.76V.5z` : ''))
    .join('');
}

/** Who is on top now, or after the final whistle for how long each side was. */
function labelOf({ teams, events }: MatchRecord, momentum: number[]): string {
  if (events.at(-1)?.type === 'full-time') {
    const [home, away] = [1, -1].map((sign) => momentum.filter((value) => value * sign >= CLEARLY_ON_TOP).length);
    return t('momentum.whole', { homeClub: teams[0].name, home, awayClub: teams[1].name, away });
  }
  const recent = momentum.slice(-RECENT_TICKS).reduce((sum, value) => sum + value, 0) / RECENT_TICKS;
  const club = teams[recent > 0 ? 0 : 1].name;
  return Math.abs(recent) < CLEARLY_ON_TOP ? t('momentum.even') : t('momentum.club', { club });
}

/** An injury stands for the substitution that it forces, whose pin would cover it. */
function pinnedOf(events: MatchEvent[]): MatchEvent[] {
  const injured = events.flatMap((event) => (event.type === 'injury' ? event.side + event.player : []));
  return events
    .filter(isIncident)
    .filter((event) => event.type !== 'substitution' || !injured.includes(event.side + event.player));
}

interface TimelineProps {
  record: MatchRecord;
  /** False where it has a heading of its own. */
  titled?: boolean;
  axis?: TimeAxis;
  children?: ReactNode;
}

/** Momentum minute by minute, with the home side's incidents above it and the visitors' below. */
export function Timeline({ record, titled = true, axis = timeAxisOf(record), children }: TimelineProps): ReactElement {
  const commentator = useCommentator();
  const momentum = momentumOf(record).slice(0, Math.ceil(axis.played));
  const label = labelOf(record, momentum);
  const pins = pinnedOf(record.events).map((event) => (
    <span
      key={event.seq}
      className="chart-pin"
      data-side={columnOf(event)}
      title={`${formatTime(event)}’ ${commentator?.commentate(event, record) ?? ''}`}
      style={{ left: percentAlong(axis, momentOf(event) / TICK_SECONDS) }}
    >
      <EventMark event={event} />
    </span>
  ));
  return (
    <div className="timeline">
      <TimeChart
        axis={axis}
        label={label}
        overlay={
          <>
            {pins}
            {titled && axis.played < axis.span * TITLED_UNTIL && <span className="eyebrow">{t('momentum.title')}</span>}
          </>
        }
      >
        <line className="rule" x2={axis.span} y1={0.5} y2={0.5} />
        <path className="fill" data-side="home" d={barsOf(momentum, 1)} />
        <path className="fill" data-side="away" d={barsOf(momentum, -1)} />
        {axis.played < axis.span && <line className="now" x1={axis.played} x2={axis.played} y2={1} />}
      </TimeChart>
      {children}
    </div>
  );
}
