import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { MatchEvent } from '../../shared/engine/events.ts';
import { indexOfSide, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/report.ts';
import { formatPercent } from '../../shared/languages/formats.ts';
import { formatTime } from '../../shared/view/clock.ts';
import { commentaryOf, wordLine } from '../../shared/view/commentary/commentate.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { scoreOf } from '../../shared/view/score.ts';
import { mannerOf } from '../../shared/view/scorers.ts';
import { winProbabilityHistory } from '../../shared/view/win-probability.ts';
import { EventMark } from '../broadcast/EventMark.tsx';
import { isGoal, playerName } from '../broadcast/incidents.ts';
import { rich } from '../languages/rich.ts';
import { buildUpTo } from '../replay/build-up.ts';
import { Crest } from '../ui/Crest.tsx';
import { unbroken } from '../ui/unbroken.tsx';
import { missesOf, turningPointsOf } from './turning-points.ts';

/** The commentary on a goal goes on to say what it means, which the tile shows in figures. */
const GOAL_SENTENCES = 2;

interface Item {
  event: MatchEvent;
  side: Side;
  odds: ReactElement | string;
}

function accountOf(event: MatchEvent, report: Report): string {
  const line = commentaryOf(report).find((each) => each.event?.seq === event.seq);
  if (!line) return '';
  return wordLine(isGoal(event) ? { ...line, sentences: line.sentences.slice(0, GOAL_SENTENCES) } : line);
}

function itemsOf(report: Report): Item[] {
  const clubOf = (side: Side): string => report.teams[indexOfSide(side)].name;
  const history = winProbabilityHistory(report);
  // The last swing of an awarded match is the award's, and no goal or card should be credited with it.
  const points = turningPointsOf(report.events, report.awarded ? history.slice(0, -1) : history).map(
    ({ event, favoured, measure, before, after }) => ({
      event,
      side: favoured,
      odds: rich(t, report.firstLeg ? `tieOdds.${measure}` : `odds.${measure}`, {
        club: clubOf(favoured),
        swing: (
          <>
            {formatPercent(before)}&nbsp;→&nbsp;<b>{formatPercent(after)}</b>
          </>
        ),
      }),
    }),
  );
  const misses = missesOf(report.events, points.length).map((event) => ({
    event,
    side: event.side,
    odds:
      event.type === 'shot'
        ? t('turning.missedChance', { club: clubOf(event.side), share: event.xg })
        : t('turning.missedKick', { club: clubOf(event.side) }),
  }));
  return [...points, ...misses].sort((a, b) => a.event.seq - b.event.seq);
}

export function TurningPoints({ id, report }: { id: string; report: Report }): ReactElement {
  const items = itemsOf(report);
  return (
    <section className="card stack across">
      <h2>{t('turning.title')}</h2>
      {items.length === 0 && <p className="soft">{t('turning.none')}</p>}
      <ol className="tiles turning-points">
        {items.map(({ event, side, odds }) => (
          <li key={event.seq} data-side={side}>
            <div className="tile-head">
              <span className="headline">
                {event.type === 'shootout-kick' ? t('turning.penalties') : `${formatTime(event)}’`}
              </span>
              <EventMark event={event} />
              {isGoal(event) && (
                <span className="headline tile-score">
                  {scoreOf(report.events.filter(({ seq }) => seq <= event.seq)).join('–')}
                </span>
              )}
              <Link
                href={`/replay/${id}?at=${buildUpTo(event, report)}`}
                className="button plain small icon-only"
                aria-label={t('turning.watch', { minute: formatTime(event) })}
              >
                <Play size={16} aria-hidden />
              </Link>
            </div>
            {'player' in event && (
              <p className="tile-player">
                <Crest club={report.teams[indexOfSide(event.side)]} size={20} />
                <b className="clip">
                  {playerName(report, event.side, event.player)}
                  {mannerOf(event)}
                </b>
              </p>
            )}
            <p>{unbroken(accountOf(event, report))}</p>
            <p className="soft">{odds}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
