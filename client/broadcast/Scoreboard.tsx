import { Check, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type MatchEvent, TICK_SECONDS } from '../../shared/engine/events.ts';
import { bothSides, type Pair, SIDES, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/scoreboard.ts';
import { aggregateOf, kicksOf } from '../../shared/view/ending.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { scorersOf } from '../../shared/view/scorers.ts';
import { useSampled } from '../hooks/sampled.ts';
import { minutesAndSeconds } from '../ui/Countdown.tsx';
import { BallMark, CardMark } from '../ui/Marks.tsx';
import { isSendingOff } from './incidents.ts';
import { AggregateNote, MatchHeader } from './MatchHeader.tsx';
import { resultOf, scorelineOf, standingOf } from './scoreline.ts';

const NO_BREAK = '\u00a0';

function Kicks({ events }: { events: MatchEvent[] }): ReactElement {
  return (
    <span className="kicks">
      {events.map((event) => {
        if (event.type !== 'shootout-kick') return null;
        const [Icon, label] = event.scored ? ([Check, 'scored'] as const) : ([X, 'missed'] as const);
        return (
          <Icon
            key={event.seq}
            className={label}
            size="1.05em"
            strokeWidth={3}
            role="img"
            aria-label={t(`kick.${label}`)}
          />
        );
      })}
    </span>
  );
}

function Tally({ report, side }: { report: Report; side: Side }): ReactElement {
  const own = report.events.filter((event) => 'side' in event && event.side === side);
  const reds = own.filter(isSendingOff);
  const result = resultOf(report);
  const scorers = scorersOf(report, side).map(({ name, minutes }) => `${name}${NO_BREAK}${minutes}`);
  return (
    <>
      {reds.length > 0 && (
        <span className="sendings-off">
          {reds.map((event) => (
            <CardMark key={event.seq} card="red" />
          ))}
        </span>
      )}
      {kicksOf(result) && <Kicks events={own} />}
      {scorers.length > 0 && (
        <span className="scorers clip" title={scorers.join(' · ')}>
          <BallMark />
          {scorers.map((scorer) => (
            <span key={scorer}>{scorer}</span>
          ))}
        </span>
      )}
    </>
  );
}

function RunningClock({ report: { clock }, moment }: { report: Report; moment: () => number }): string {
  const second = useSampled(() => Math.min(Math.floor(moment()) - clock.tick * TICK_SECONDS, TICK_SECONDS - 1), 100);
  const into = (minute: number): string => minutesAndSeconds((minute - 1) * 60 + Math.max(0, second));
  return clock.added > 0 ? `${clock.minute} +${into(clock.added)}` : into(clock.minute);
}

interface ScoreboardProps {
  report: Report;
  /** Who manages each side, and whether they are there. */
  managers: Pair<ReactNode>;
  /** Given when the pace is slow enough for seconds to be read. */
  moment?: () => number;
}

export function Scoreboard({ report, managers, moment }: ScoreboardProps): ReactElement {
  const result = resultOf(report);
  const [home, away] = result.score;
  const kicks = result.ending === 'abandoned' ? null : kicksOf(result);
  const aggregate = aggregateOf(result);
  // The score that one arrives to is no goal, and must not flash like one.
  const [found] = useState([home, away]);
  const notes = bothSides((index) => (
    <>
      {managers[index]}
      <Tally report={report} side={SIDES[index]} />
    </>
  ));
  const running = moment && report.phase === 'play';
  return (
    <MatchHeader clubs={report.teams} notes={notes}>
      <h1 className="visually-hidden">{scorelineOf(report)}</h1>
      <p className="score" aria-hidden>
        <span key={`home ${home}`} data-side="home" className={home === found[0] ? undefined : 'changed'}>
          {home}
        </span>
        <span>–</span>
        <span key={`away ${away}`} data-side="away" className={away === found[1] ? undefined : 'changed'}>
          {away}
        </span>
      </p>
      <p className="match-clock">
        {kicks ? (
          t('kicks', { kicks: kicks.join('–') })
        ) : running ? (
          <RunningClock report={report} moment={moment} />
        ) : (
          standingOf(report)
        )}
      </p>
      <AggregateNote aggregate={aggregate} />
      {!aggregate && !kicks && result.ending === 'extra-time' && <p className="score-note">{t('extraTime')}</p>}
    </MatchHeader>
  );
}
