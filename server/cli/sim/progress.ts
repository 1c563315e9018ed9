import type { WriteStream } from 'node:tty';

const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

function clockOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** One line that rewrites itself. Anything but a terminal gets nothing. */
export class Progress {
  private readonly startedAt = performance.now();
  private drawnAt: number | null = null;

  constructor(private readonly terminal: Pick<WriteStream, 'isTTY' | 'columns' | 'write'>) {}

  async *ofBatches<T>(parts: AsyncIterable<T> | Iterable<T>, size: number, matches: number): AsyncGenerator<T> {
    let done = 0;
    if (matches > size) this.show(done, matches, 'matches');
    for await (const part of parts) {
      yield part;
      done += size;
      this.show(done, matches, 'matches');
    }
  }

  *ofSeasons<T>(seasons: Iterable<T>, count: number): Generator<T> {
    let done = 0;
    this.show(done, count, 'seasons');
    for (const season of seasons) {
      yield season;
      this.show(++done, count, 'seasons');
    }
  }

  /** Before anything else is written to the same terminal. */
  erase(): void {
    if (this.drawnAt !== null) this.terminal.write(ERASE_LINE);
    this.drawnAt = null;
  }

  private show(done: number, total: number, unit: string): void {
    const now = performance.now();
    if (!this.terminal.isTTY || done >= total || (this.drawnAt !== null && now - this.drawnAt < REDRAW_MS)) return;
    const left = done > 0 ? `, ${clockOf(((now - this.startedAt) * (total - done)) / done)} left` : '';
    const line = `${Math.floor((100 * done) / total)}%  ${done} of ${total} ${unit}${left}`;
    // A line that wraps could not be erased.
    this.terminal.write(ERASE_LINE + line.slice(0, (this.terminal.columns || 80) - 1));
    this.drawnAt = now;
  }
}
