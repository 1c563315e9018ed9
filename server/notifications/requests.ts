import type { Clock } from '../platform/clock.ts';

/** To one push service, so that a slow one leaves the others alone. */
export const MOST_AT_ONCE = 16;
/** Longer than `fetch` tries to connect, so that a request which was never sent is known as such. */
export const TIMEOUT_MS = 15_000;
/** Jobs that must wait are spread out, so that however many there are, they leave the queue free for other jobs. */
const SPACING_MS = 20;
const LEAST_WAIT_MS = 250;
const LAST_ANSWERS_MS = 500;

/** The requests under way to one push service. */
export class ServiceRequests {
  private readonly open = new Set<AbortController>();
  private lastTurnAt = 0;

  constructor(private readonly clock: Clock) {}

  /** Zero if there is room for a request now, and otherwise how long to wait before asking again. */
  waitMs(): number {
    if (this.open.size < MOST_AT_ONCE) return 0;
    const now = this.clock.now();
    this.lastTurnAt = Math.max(this.lastTurnAt + SPACING_MS, now + LEAST_WAIT_MS);
    return this.lastTurnAt - now;
  }

  async run<T>(request: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    this.open.add(controller);
    const cancelTimeout = this.clock.after(TIMEOUT_MS, () => controller.abort());
    try {
      return await request(controller.signal);
    } finally {
      cancelTimeout();
      this.open.delete(controller);
    }
  }

  /** A slow service must not hold up a restart. */
  abortSoon(): void {
    setTimeout(() => {
      for (const controller of this.open) controller.abort();
    }, LAST_ANSWERS_MS).unref();
  }
}
