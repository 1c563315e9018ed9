import { Dugout, DugoutError } from '../connection/index.ts';
import { offline } from '../hooks/offline.ts';
import { checkServer } from './server-watch.ts';

/** Deals in one place with the failures that any request may meet, and that no screen can put right. */
export class PageConnection extends Dugout {
  constructor(
    token: string | null,
    private readonly onWithdrawn: (token: string | null) => void,
  ) {
    super(location.origin, token);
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
