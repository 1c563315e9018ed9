import { useReducer, useState } from 'react';
import type { MatchRecord } from '../../shared/view/record.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { useShown } from '../broadcast/shown.ts';
import { useSampled } from '../hooks/sampled.ts';
import { useWakeLock } from '../hooks/wake-lock.ts';
import type { ReplayClock } from './replay-clock.ts';

interface ReplayControls {
  clock: ReplayClock;
  /** Up to the moment that is shown. */
  report: Report;
  playing: boolean;
  /** Changes the clock, and draws the page again. */
  update(change: () => void): void;
  toggle(): void;
  seek(moment: number): void;
}

/** Plays a finished match, and keeps the screen awake meanwhile. `makeClock` is called once. */
export function useReplay(record: MatchRecord, makeClock: () => ReplayClock): ReplayControls {
  const [clock] = useState(makeClock);
  const [, render] = useReducer((count: number) => count + 1, 0);
  const report = useShown(record, clock.moment, true);
  const playing = useSampled(() => clock.playing, 200);
  useWakeLock(playing);

  function update(change: () => void): void {
    change();
    render();
  }

  return {
    clock,
    report,
    playing,
    update,
    toggle: () => update(() => (clock.playing ? clock.pause() : clock.play())),
    seek: (moment) => update(() => clock.seek(moment)),
  };
}
