import { setImmediate as nextTurn } from 'node:timers/promises';

/** They take about two milliseconds. */
const WRITES_IN_A_TURN = 200;

interface Writer {
  flush(): void;
}

/**
 * One patch can go to thousands of spectators, so theirs are written some at a time, between other work. A `Yield`
 * would do the same, but its promises and timing for each socket cost too much beside a write this small.
 */
export class WriteQueue {
  private readonly waiting: Writer[] = [];

  add(writer: Writer): void {
    if (this.waiting.push(writer) === 1) void this.drain();
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      await nextTurn();
      for (const writer of this.waiting.splice(0, WRITES_IN_A_TURN)) writer.flush();
    }
  }
}
