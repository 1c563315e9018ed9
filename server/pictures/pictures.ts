import type { Logger } from 'pino';
import type { Piscina } from 'piscina';
import QuickLRU from 'quick-lru';
import { refuse } from '../../shared/languages/refusal.ts';
import { sha256 } from '../platform/crypto.ts';
import type { Limits } from '../platform/limits.ts';
import { startThreads } from '../platform/threads.ts';
import type { Picture } from './picture.ts';

/** Raise it with any change to how pictures are painted, so that their addresses change. */
const DESIGN = 1;
/** The cache holds between this many and twice as many, of about 100 kB each. */
const KEPT = 150;
const MOST_WAITING = 100;
const GIVE_UP_MS = 60_000;
const NICENESS = 10;

export function versionOf(picture: Picture): string {
  return sha256(JSON.stringify([DESIGN, picture])).slice(0, 24);
}

/** Paints pictures on one thread, which starts with the first of them. */
export class Pictures {
  /** By version. One that is still being painted is here too, so that it is painted once. */
  private readonly cache = new QuickLRU<string, Promise<Buffer>>({ maxSize: KEPT });
  private painter: Promise<Piscina> | null = null;
  private waiting = 0;

  constructor(private readonly deps: { limits: Pick<Limits, 'spend'>; log: Logger }) {}

  /** Only a picture that has to be painted counts against the caller's address. */
  pngOf(picture: Picture, address: string): Promise<Buffer> {
    const version = versionOf(picture);
    const known = this.cache.get(version);
    if (known) return known;
    const png = this.paint(picture, address);
    this.cache.set(version, png);
    png.catch(() => this.cache.delete(version));
    return png;
  }

  async close(): Promise<void> {
    await (await this.painter)?.destroy();
  }

  private async paint(picture: Picture, address: string): Promise<Buffer> {
    await this.deps.limits.spend('pictures', address);
    if (this.waiting >= MOST_WAITING) throw refuse('rate-limited.picturesWaiting', { seconds: 5 });
    this.waiting++;
    try {
      this.painter ??= this.startPainter();
      return Buffer.from(await (await this.painter).run(picture, { signal: AbortSignal.timeout(GIVE_UP_MS) }));
    } finally {
      this.waiting--;
    }
  }

  private async startPainter(): Promise<Piscina> {
    const env = { DISABLE_SYSTEM_FONTS_LOAD: '1' };
    const pool = await startThreads(import.meta.url, 'picture-worker', { threads: 1, niceIncrement: NICENESS, env });
    return pool.on('error', (err) => this.deps.log.error({ err }, 'The thread that paints pictures failed'));
  }
}
