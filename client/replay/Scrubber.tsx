import type { ReactElement } from 'react';
import { TICK_SECONDS } from '../../shared/engine/events.ts';
import { t } from '../../shared/languages/en/replay.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { Timeline } from '../broadcast/Timeline.tsx';
import { timeAxisOf, withShootout } from '../broadcast/time-axis.ts';
import { useSampled } from '../hooks/sampled.ts';

const STEP_SECONDS = 10;

interface ScrubberProps {
  record: MatchRecord;
  moment: () => number;
  /** The clock, for screen readers. */
  standing: string;
  onSeek: (moment: number) => void;
}

function Handle({ ticks, moment, standing, onSeek }: ScrubberProps & { ticks: number }): ReactElement {
  const step = useSampled(() => Math.round(moment() / STEP_SECONDS), 100);
  return (
    <input
      type="range"
      className="scrubber"
      aria-label={t('time')}
      aria-valuetext={standing}
      max={ticks * TICK_SECONDS}
      step={STEP_SECONDS}
      value={step * STEP_SECONDS}
      onChange={(event) => onSeek(event.target.valueAsNumber)}
    />
  );
}

/** The whole match's timeline, with a handle to drag along it. */
export function Scrubber(props: ScrubberProps): ReactElement {
  const axis = withShootout(timeAxisOf(props.record), props.record);
  return (
    <Timeline record={props.record} axis={axis}>
      <Handle {...props} ticks={axis.span} />
    </Timeline>
  );
}
