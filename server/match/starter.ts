import { inStep } from './grid.ts';
import type { Amendment } from './situation.ts';
import type { Standing } from './standing.ts';

function isRunning({ status, wait }: Standing): boolean {
  return status === 'live' && !wait;
}

/** In a crowded process, holds a kick-off or the end of a wait for the instant that puts its ticks on the grid. */
export class Starter {
  /** Until when a start is held, if one is. */
  at: number | null = null;

  constructor(private readonly isCrowded: () => boolean) {}

  /** What to write now, given what the clock has found due. */
  admit(due: Amendment | null, before: Standing, now: number): Amendment | null {
    if (!due || isRunning(before) || !isRunning(due.standing) || !this.isCrowded()) {
      this.at = null;
      return due;
    }
    const { standing } = due;
    this.at ??= inStep(standing).anchor.at;
    return now < this.at ? null : { ...due, standing: { ...standing, anchor: { ...standing.anchor, at: this.at } } };
  }

  /** After an outage there is no start to be seen, so the clock just stands a moment longer. */
  restart(standing: Standing): Standing {
    return isRunning(standing) && this.isCrowded() ? inStep(standing) : standing;
  }
}
