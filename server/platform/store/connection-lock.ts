import { setImmediate as nextTurn } from 'node:timers/promises';

/** SQLite answers at once, so a queue of writes would delay match ticks. After this long, the event loop gets a turn. */
const SLICE_MS = 4;
/** One holder goes on for longer, since everyone else waits for the connection while it pauses. */
const HOLDER_SLICE_MS = 25;
/** After this many urgent holders have gone ahead of it, usual work gets a turn, so that it cannot wait for ever. */
const MOST_OVERTAKES = 50;

export type Priority = 'urgent' | 'usual';

/** Twice, since the first immediate may come before the timers that are due. */
async function letTimersRun(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/**
 * Hands SQLite's one connection to one holder at a time: the urgent first, and otherwise in order. Kysely's own lock
 * wakes every waiter at each release, which takes time by the square of their number.
 */
export class ConnectionLock {
  private readonly waiting: Record<Priority, (() => void)[]> = { urgent: [], usual: [] };
  private held = false;
  private paused = false;
  private overtakes = 0;
  /** When the connection was last idle or paused, and when its holder took it or last paused. */
  private busySince = 0;
  private heldSince = 0;

  /** Undefined if the caller has it at once. */
  acquire(priority: Priority): Promise<void> | undefined {
    const queue = this.waiting[priority];
    if (this.held || queue.length > 0 || (this.paused && priority === 'usual')) {
      return new Promise((resolve) => queue.push(resolve));
    }
    this.held = true;
    this.heldSince = performance.now();
    this.busySince = this.heldSince;
    return undefined;
  }

  release(): void {
    const { urgent, usual } = this.waiting;
    this.heldSince = performance.now();
    const isSliceOver = this.heldSince - this.busySince >= SLICE_MS;
    const next = isSliceOver ? undefined : this.takeNext();
    this.held = next !== undefined;
    if (next) next();
    else if (urgent.length + usual.length > 0 && !this.paused) void this.pause();
  }

  /** For the holder, before each statement. Undefined unless it must let the event loop turn first. */
  holderPause(): Promise<void> | undefined {
    if (performance.now() - this.heldSince < HOLDER_SLICE_MS) return undefined;
    return letTimersRun().then(() => {
      this.heldSince = performance.now();
    });
  }

  private takeNext(): (() => void) | undefined {
    const { urgent, usual } = this.waiting;
    if (this.paused || usual.length === 0) return urgent.shift();
    if (urgent.length > 0 && this.overtakes++ < MOST_OVERTAKES) return urgent.shift();
    this.overtakes = 0;
    return usual.shift();
  }

  /** Nobody holds the connection meanwhile, so urgent work that arrives is done at once. */
  private async pause(): Promise<void> {
    this.paused = true;
    await letTimersRun();
    this.paused = false;
    this.busySince = performance.now();
    if (!this.held) this.release();
  }
}
