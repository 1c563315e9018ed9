import { Pause, Play, Share2, SkipBack, SkipForward } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { type MatchEvent, momentOf, TICK_SECONDS } from '../../shared/engine/events.ts';
import { indexOfSide } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/replay.ts';
import { formatTime } from '../../shared/view/clock.ts';
import { chancesIn } from '../../shared/view/director.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { mannerOf } from '../../shared/view/scorers.ts';
import { shortName } from '../../shared/view/short-name.ts';
import { useArrangement } from '../broadcast/arrangement.ts';
import { columnOf, isGoal } from '../broadcast/incidents.ts';
import { standingOf } from '../broadcast/scoreline.ts';
import { Ticker } from '../broadcast/Ticker.tsx';
import type { MatchCard } from '../connection/index.ts';
import { useShortcuts } from '../hooks/shortcuts.ts';
import { IconButton } from '../ui/Button.tsx';
import { BallMark } from '../ui/Marks.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { buildUpTo } from './build-up.ts';
import { ReplayBroadcast } from './ReplayBroadcast.tsx';
import { ReplayClock } from './replay-clock.ts';
import { Scrubber } from './Scrubber.tsx';
import { ShareReplay } from './ShareReplay.tsx';
import { useReplay } from './use-replay.ts';
import './replay.css';

const SPEEDS = [1, 5, 15, 30, 90].map((value) => ({ value, label: `${value}×` }));
const USUAL_SPEED = 15;
const GOAL_SPEED = 5;

function replayKeys(): [string, string][] {
  return [
    [t('key.space'), t('key.toggle')],
    ['← →', t('key.step')],
    ['B', t('previousGoal')],
    ['G', t('nextGoal')],
  ];
}

export function Replay({ card, record, start }: { card: MatchCard; record: MatchRecord; start: number }): ReactElement {
  const { clock, report, playing, update, toggle, seek } = useReplay(
    record,
    () =>
      new ReplayClock(record.moment, chancesIn(record.events), start, start > 0 ? GOAL_SPEED : USUAL_SPEED, () =>
        performance.now(),
      ),
  );
  const arrangement = useArrangement(false);
  const [sharedAt, setSharedAt] = useState<number | null>(null);
  const goals = useMemo(
    () => record.events.filter(isGoal).map((event) => ({ event, from: buildUpTo(event, record) })),
    [record],
  );

  const watch = (from: number): void =>
    update(() => {
      clock.seek(from);
      clock.setSpeed(Math.min(clock.speed, GOAL_SPEED));
      clock.play();
    });
  const previous = goals.findLast(({ event }) => momentOf(event) <= clock.moment());
  const next = goals.find(({ from }) => from > clock.moment());
  const toPrevious = previous && (() => watch(previous.from));
  const toNext = next && (() => watch(next.from));
  useShortcuts({
    ' ': toggle,
    ArrowLeft: () => seek(clock.moment() - TICK_SECONDS),
    ArrowRight: () => seek(clock.moment() + TICK_SECONDS),
    b: toPrevious,
    g: toNext,
  });

  const scorer = (event: MatchEvent): string =>
    'player' in event ? shortName(record.teams[indexOfSide(event.side)].players, event.player) : '';
  const strip = (
    <div className="strip">
      <b className="headline for-wide">{t('title')}</b>
      <Ticker record={report} />
      <Link href={`/match/${card.id}`} className="button plain small">
        {t('report')}
      </Link>
      <IconButton
        size="small"
        icon={Share2}
        label={t('share.title')}
        onClick={() => setSharedAt(Math.floor(clock.moment()))}
      />
    </div>
  );
  const controls = (
    <>
      <Scrubber record={record} moment={clock.moment} standing={standingOf(report)} onSeek={seek} />
      <div className="replay-controls">
        <IconButton
          data-repeatable
          size="small"
          icon={SkipBack}
          label={t('previousGoal')}
          disabled={!previous}
          onClick={toPrevious}
        />
        <IconButton
          tone="primary"
          icon={playing ? Pause : Play}
          label={playing ? t('pause') : t('play')}
          onClick={toggle}
        />
        <IconButton
          data-repeatable
          size="small"
          icon={SkipForward}
          label={t('nextGoal')}
          disabled={!next}
          onClick={toNext}
        />
        <Segmented
          label={t('speed')}
          hideLabel
          options={SPEEDS}
          value={clock.speed}
          onChange={(speed) => update(() => clock.setSpeed(speed))}
        />
      </div>
    </>
  );
  const goalList = goals.length > 0 && (
    <nav className="card stack goal-links" aria-label={t('goals')}>
      <p className="eyebrow">{t('jump')}</p>
      <div className="row">
        {goals.map(({ event, from }) => (
          <button key={event.seq} type="button" data-side={columnOf(event)} onClick={() => watch(from)}>
            <BallMark /> {formatTime(event)}’ {scorer(event)}
            {mannerOf(event)}
          </button>
        ))}
      </div>
    </nav>
  );
  return (
    <>
      <ReplayBroadcast
        card={card}
        clock={clock}
        record={record}
        report={report}
        arrangement={arrangement}
        strip={strip}
        underPitch={controls}
        lead={goalList}
        keys={replayKeys()}
      />
      {sharedAt !== null && <ShareReplay card={card} moment={sharedAt} onClose={() => setSharedAt(null)} />}
    </>
  );
}
