import { BEFORE_KICK_OFF, LAST_SECOND, TICK_SECONDS } from '../../shared/engine/events.ts';
import { TOUCH_WINDOW_MS } from '../../shared/protocol/limits.ts';
import type { MatchFacts } from '../../shared/protocol/room.ts';

/** Time for a batch to travel. */
const TRAVEL_MS = 400;
/** Near real time the lag is longer, so that a pitch can see a shot coming in time to draw the run. */
const RUN_UP_SECONDS = 2.7;

/** How far behind the server a match is drawn. A tick's end always brings a batch, so a fast match lags less. */
export function lagMsAt(tickMs: number): number {
  return Math.min(tickMs, TOUCH_WINDOW_MS) + Math.max(TRAVEL_MS, (RUN_UP_SECONDS * tickMs) / TICK_SECONDS);
}

/** Turns batches of play into a clock that runs smoothly, a fixed lag behind the server's. */
export class Playhead {
  private shown = BEFORE_KICK_OFF;
  private moment = BEFORE_KICK_OFF;
  private heardAt = 0;
  private secondsPerMs = 0;
  private lagMs = 0;
  private running = false;

  /** Starts at `moment` with no run-up, for a viewer who has just arrived. */
  jump(moment: number): void {
    this.shown = moment;
    this.moment = moment;
  }

  hear(moment: number, facts: MatchFacts, now: number): void {
    const running = facts.status === 'live' && facts.wait === null;
    if (moment !== this.moment || (running && !this.running)) this.heardAt = now;
    this.moment = moment;
    this.running = running;
    this.secondsPerMs = TICK_SECONDS / facts.tickMs;
    this.lagMs = lagMsAt(facts.tickMs);
  }

  stop(): void {
    this.running = false;
  }

  /** Silence means that nothing happened, but only until the tick's end, which always brings a batch. */
  at(now: number): number {
    const tickEnd = Math.floor((this.moment + 1) / TICK_SECONDS) * TICK_SECONDS + LAST_SECOND;
    const lagged = this.moment + (now - this.heardAt - this.lagMs) * this.secondsPerMs;
    this.shown = Math.max(this.shown, Math.min(lagged, this.running ? tickEnd : this.moment));
    return this.shown;
  }
}
