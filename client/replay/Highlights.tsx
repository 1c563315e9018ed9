import { Pause, Play, SkipForward } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/replay.ts';
import { chancesIn } from '../../shared/view/director.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { useArrangement } from '../broadcast/arrangement.ts';
import { Ticker } from '../broadcast/Ticker.tsx';
import { Timeline } from '../broadcast/Timeline.tsx';
import type { MatchCard } from '../connection/index.ts';
import { noteSeen } from '../home/seen.ts';
import { useShortcuts } from '../hooks/shortcuts.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { clipsOf, skipToClip } from './clips.ts';
import { ReplayBroadcast } from './ReplayBroadcast.tsx';
import { ReplayClock } from './replay-clock.ts';
import { useReplay } from './use-replay.ts';
import './replay.css';

const SPEED = 5;

/**
 * A match's chances, one after another, for someone who does not know the result. Unlike a replay, it shows nothing of
 * what is still to come: no list of goals, no count of clips, and no timeline beyond the playhead.
 */
export function Highlights({ card, record }: { card: MatchCard; record: MatchRecord }): ReactElement {
  const clips = useMemo(() => clipsOf(record.events), [record]);
  const { clock, report, playing, toggle, seek } = useReplay(record, () => {
    const skip = (moment: number): number => skipToClip(clips, moment);
    return new ReplayClock(record.moment, chancesIn(record.events), 0, SPEED, () => performance.now(), skip);
  });
  const arrangement = useArrangement(false);
  const over = report.phase === 'over';
  useEffect(() => {
    if (over) noteSeen({ matches: [card.id] });
  }, [over, card.id]);

  const toNext = (): void => seek(clips.find(({ from }) => from > clock.moment())?.from ?? clock.end);
  useShortcuts({ ' ': toggle, ArrowRight: toNext });

  const strip = (
    <div className="strip">
      <b className="headline for-wide">{t('highlights')}</b>
      <Ticker record={report} />
      <Link href="/" className={`button small ${over ? 'primary' : 'plain'}`}>
        {t('home')}
      </Link>
    </div>
  );
  const controls = (
    <>
      <div className="replay-controls highlights-controls">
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
          label={t('nextChance')}
          disabled={over}
          onClick={toNext}
        />
        {over ? (
          <Link href={`/match/${card.id}`} className="button plain small replay-end">
            {t('report')}
          </Link>
        ) : (
          <Button size="small" className="replay-end" onClick={() => seek(clock.end)}>
            {t('toEnd')}
          </Button>
        )}
      </div>
      <Timeline record={report} />
    </>
  );
  return (
    <ReplayBroadcast
      card={card}
      clock={clock}
      record={record}
      report={report}
      arrangement={arrangement}
      strip={strip}
      underPitch={controls}
      keys={[
        [t('key.space'), t('key.toggle')],
        ['→', t('nextChance')],
      ]}
    />
  );
}
