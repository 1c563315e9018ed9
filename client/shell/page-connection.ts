import { Dugout, DugoutError, type LiveMatch } from '../connection/index.ts';
import { offline } from '../hooks/offline.ts';
import { checkServer } from './server-watch.ts';

const MATCH_PAGE = /^\/match\/(\w+)$/;

/** Deals in one place with the failures that any request may meet, and that no screen can put right. */
export class PageConnection extends Dugout {
  private early?: { id: string; token: string | null; live: LiveMatch };

  constructor(
    token: string | null,
    private readonly onWithdrawn: (token: string | null) => void,
  ) {
    super(location.origin, token);
  }

  /** Joining a match takes four round trips. A page that opens at one makes them while its screens are still loading. */
  followEarly(): void {
    const id = MATCH_PAGE.exec(location.pathname)?.[1];
    if (!id || new URLSearchParams(location.search).has('invite')) return;
    this.early = { id, token: this.token, live: super.follow(id) };
    // If the match never appears, its manager must not count as present.
    for (const type of ['pushState', 'popstate', 'vite:preloadError']) addEventListener(type, () => this.closeEarly());
  }

  /** Hands over the early connection, if it is to this match and for the same viewer. */
  override follow(id: string): LiveMatch {
    const live = this.early?.id === id && this.early.token === this.token ? this.early.live : undefined;
    if (live) this.early = undefined;
    this.closeEarly();
    return live ?? super.follow(id);
  }

  private closeEarly(): void {
    this.early?.live.close();
    this.early = undefined;
  }

  override async request(method: string, path: string, body?: unknown): Promise<unknown> {
    const sent = this.token;
    try {
      const answer = await super.request(method, path, body);
      // A server on this very computer answers a device that has no network.
      if (!navigator.onLine) offline.set(false);
      else if (offline.get()) checkServer();
      return answer;
    } catch (error) {
      const code = error instanceof DugoutError && error.code;
      if (code === 'unreachable') checkServer();
      if (code === 'bad-token') this.onWithdrawn(sent);
      if (code !== 'passcode') throw error;
      // The server now answers this address with its passcode form, which leads back here.
      location.reload();
      return new Promise(() => {});
    }
  }
}
