import { TICK_SECONDS } from '../../shared/engine/events.ts';
import { directedSpeed } from '../../shared/view/director.ts';

/** About what a live match has to spare, so that its replay is directed alike. */
const MOST_DELAY_MS = 3000;
const STEP_MS = 10;

/** A replay's playhead. It slows for chances, keeps to its speed on average, and stops by itself at the end. */
export class ReplayClock {
  private shown: number;
  private shownAtMs: number;
  private delayMs = 0;
  private running = true;

  constructor(
    readonly end: number,
    private readonly chances: readonly number[],
    start: number,
    /** Match seconds per real second. */
    public speed: number,
    private readonly nowMs: () => number,
    /** Gives the moment to show in place of one that is left out. */
    private readonly skip: (moment: number) => number = (moment) => moment,
  ) {
    this.shown = this.within(start);
    this.shownAtMs = nowMs();
  }

  readonly moment = (): number => {
    const nowMs = this.nowMs();
    for (let leftMs = nowMs - this.shownAtMs; leftMs > 0 && this.running && this.shown < this.end; leftMs -= STEP_MS)
      this.step(Math.min(STEP_MS, leftMs));
    this.shownAtMs = nowMs;
    return this.shown;
  };

  get paceMs(): number {
    return (TICK_SECONDS * 1000) / this.speed;
  }

  get playing(): boolean {
    return this.running && this.moment() < this.end;
  }

  seek(moment: number): void {
    this.shown = this.within(moment);
    this.shownAtMs = this.nowMs();
    this.delayMs = 0;
  }

  setSpeed(speed: number): void {
    this.seek(this.moment());
    this.speed = speed;
  }

  pause(): void {
    this.moment();
    this.running = false;
  }

  /** From the start again, if it had finished. */
  play(): void {
    if (this.moment() >= this.end) this.seek(0);
    this.running = true;
  }

  private step(stepMs: number): void {
    const { chances, shown, paceMs, delayMs } = this;
    const speed = directedSpeed(chances, shown, { paceMs, delayMs, mostDelayMs: MOST_DELAY_MS });
    const next = shown + (speed * stepMs) / 1000;
    const kept = this.skip(next);
    this.shown = this.within(kept);
    this.delayMs = kept === next ? delayMs + stepMs * (1 - speed / this.speed) : 0;
  }

  private within(moment: number): number {
    return Math.min(Math.max(moment, 0), this.end);
  }
}
