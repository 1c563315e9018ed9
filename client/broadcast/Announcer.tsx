import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type MatchEvent, momentOf, TICK_SECONDS } from '../../shared/engine/events.ts';
import { indexOfSide, otherSide, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/broadcast.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { scoringSide } from '../../shared/view/score.ts';
import { roar, whistle } from '../hooks/sound.ts';
import { toast, topSheet } from '../ui/Toasts.tsx';
import { type Commentator, useCommentator } from './commentator.ts';
import { isSendingOff } from './incidents.ts';
import { scorelineOf, standingOf } from './scoreline.ts';
import { detailOf } from './verdict.ts';

/** What was skipped, by seeking or while disconnected, makes no sound. */
const HEARD_WITHIN_SECONDS = TICK_SECONDS;
const BIG_CHANCE_XG = 0.2;
const WHISTLES: Partial<Record<MatchEvent['type'], number>> = { 'period-start': 1, break: 2, 'full-time': 3 };

function announcementOf(event: MatchEvent, report: Report, commentator: Commentator | null): string | null {
  const scorers = scoringSide(event);
  if (scorers) {
    const line = commentator?.commentate(event, report) ?? `${scorelineOf(report)}.`;
    return `${t('goalFor', { club: report.teams[indexOfSide(scorers)].name })} ${line}`;
  }
  if (event.type === 'break') return `${standingOf(report)}. ${scorelineOf(report)}.`;
  if (event.type === 'full-time') return `${standingOf(report)}. ${scorelineOf(report)}. ${detailOf(report) ?? ''}`;
  const notable = event.type === 'period-start' || event.type === 'shootout-kick' || isSendingOff(event);
  return notable && commentator ? commentator.commentate(event, report) : null;
}

function play(event: MatchEvent, supporting: Side | null): void {
  const scorers = event.type === 'shootout-kick' && event.scored ? event.side : scoringSide(event);
  if (scorers) roar(supporting === otherSide(scorers) ? 0.35 : 1);
  else if (event.type === 'shot' && event.xg >= BIG_CHANCE_XG) roar(0.2);
  else whistle(WHISTLES[event.type] ?? 0);
}

interface AnnouncerProps {
  report: Report;
  supporting: Side | null;
  /** How many events had happened when the viewer arrived. By default, all those in the first report. */
  missed?: number;
}

/** Tells screen readers of goals, red cards and whistles as they are shown, and sounds them. */
export function Announcer({ report, supporting, missed = report.events.length }: AnnouncerProps): ReactElement {
  const commentator = useCommentator();
  const told = useRef(missed);
  const [words, setWords] = useState('');
  useEffect(() => {
    const fresh = report.events.slice(told.current);
    told.current = report.events.length;
    const recent = fresh.filter((event) => report.moment - momentOf(event) <= HEARD_WITHIN_SECONDS);
    for (const event of recent) play(event, supporting);
    const news = fresh.flatMap((event) => announcementOf(event, report, commentator) ?? []);
    // An open sheet hides the match, and this region with it.
    if (news.length > 0) (topSheet() ? toast : setWords)(news.slice(-2).join(' '));
  }, [report, supporting, commentator]);
  return (
    <p className="visually-hidden announcer" aria-live="assertive" aria-atomic="true">
      {words}
    </p>
  );
}
