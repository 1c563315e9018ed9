import { type MatchEvent, TICK_SECONDS } from '../../shared/engine/events.ts';
import { SHOOTOUT_PERIOD } from '../../shared/engine/periods.ts';
import { t } from '../../shared/languages/en/broadcast.ts';
import type { Play } from '../../shared/view/record.ts';

export interface AxisMark {
  tick: number;
  label: string;
  /** A break falls here. */
  divides: boolean;
}

export interface TimeAxis {
  /** Ticks across the chart, with room left for the play that is still to come. */
  span: number;
  /** Ticks played so far, shoot-out kicks aside. */
  played: number;
  marks: AxisMark[];
}

const PERIODS = [
  { minutes: 45, usualAdded: 2, opening: null, marks: [15, 30], from: 0 },
  { minutes: 45, usualAdded: 4, opening: () => t('axis.half-time'), marks: [60, 75, 90], from: 45 },
  { minutes: 15, usualAdded: 1, opening: () => t('axis.extra-time'), marks: [], from: 90 },
  { minutes: 15, usualAdded: 1, opening: () => '105', marks: [120], from: 105 },
];

function startOf(events: MatchEvent[], period: number): number | undefined {
  return events.find((event) => event.period === period)?.tick;
}

/** Charts run on ticks, so that added time has its own room. Periods not yet begun are placed where they usually fall. */
export function timeAxisOf({ events, moment }: Pick<Play, 'events' | 'moment'>): TimeAxis {
  const played = startOf(events, SHOOTOUT_PERIOD) ?? (moment + 1) / TICK_SECONDS;
  const extraTime = startOf(events, 3) !== undefined;
  const last = events.at(-1);
  const marks: AxisMark[] = [];
  let end = 0;
  for (const [index, period] of PERIODS.slice(0, extraTime ? 4 : 2).entries()) {
    const start =
      startOf(events, index + 1) ?? (last?.type === 'break' && last.period === index ? played : Math.max(end, played));
    if (period.opening) marks.push({ tick: start, label: period.opening(), divides: true });
    for (const minute of period.marks) {
      if (minute === 90 && extraTime) continue;
      marks.push({ tick: start + minute - period.from, label: String(minute), divides: false });
    }
    end = start + period.minutes + period.usualAdded;
  }
  const playedOut = last?.period === SHOOTOUT_PERIOD || (last?.type === 'full-time' && !last.awarded);
  return { span: playedOut ? played : Math.max(end, played), played, marks };
}

/** The same axis, with a tick for each kick of a shoot-out. */
export function withShootout(axis: TimeAxis, { events, moment }: Pick<Play, 'events' | 'moment'>): TimeAxis {
  const start = startOf(events, SHOOTOUT_PERIOD);
  if (start === undefined) return axis;
  // It takes the place of the last mark, which stands just before it.
  const marks = [...axis.marks.slice(0, -1), { tick: start, label: t('axis.penalties'), divides: true }];
  const span = Math.ceil((moment + 1) / TICK_SECONDS);
  return { span, played: span, marks };
}

export function percentAlong(axis: TimeAxis, tick: number): string {
  return `${(100 * Math.min(tick, axis.span)) / axis.span}%`;
}
