import { useMemo } from 'react';
import { LAST_SECOND, momentOf, TICK_SECONDS } from '../../shared/engine/events.ts';
import { momentOfPacked } from '../../shared/engine/touches.ts';
import { toldAt } from '../../shared/view/director.ts';
import { type MatchRecord, recordAt } from '../../shared/view/record.ts';
import { reportOf } from '../../shared/view/report.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { useSampled } from '../hooks/sampled.ts';

const LOOK_EVERY_MS = 50;

/** The last moment, up to `moment`, at which anything on the page could have changed. */
function lastChange(record: MatchRecord, moment: number): number {
  const second = Math.floor(moment);
  if (second < 0 || second % TICK_SECONDS === LAST_SECOND || second === record.moment) return second;
  const event = record.events.findLast((candidate) => momentOf(candidate) <= second);
  const touch = record.sequences.findLast((packed) => momentOfPacked(packed) <= second);
  const minuteStart = second - (second % TICK_SECONDS);
  return Math.max(minuteStart, event ? momentOf(event) : 0, momentOfPacked(touch ?? 0));
}

/**
 * The report at the playhead. Everything on the page reads this one, so nothing runs ahead of the ball.
 * `finished` ends the report with the record even where there is no final whistle, as in an abandoned match.
 */
export function useShown(record: MatchRecord, moment: () => number, finished = false): Report {
  const shown = useSampled(() => {
    const now = moment();
    return lastChange(record, finished && now >= record.moment ? record.moment : toldAt(record.events, now));
  }, LOOK_EVERY_MS);
  // At a slow pace the playhead runs on past the record, through seconds in which nothing happened.
  const cut = useMemo(() => ({ ...recordAt(record, shown), moment: shown }), [record, shown]);
  // A batch of later play changes nothing that is shown.
  const size = cut.events.length + cut.sequences.length + cut.fitness.length;
  const report = useMemo(() => reportOf(cut), [cut.teams, shown, size]);
  const over = finished && shown >= record.moment;
  return useMemo(() => (over ? { ...report, phase: 'over' } : report), [report, over]);
}

/** The report as it was at the latest event or new minute, for what need not be drawn again at each touch of the ball. */
export function useSummary(report: Report): Report {
  return useMemo(() => report, [report.events.length, report.clock.tick, report.phase]);
}
