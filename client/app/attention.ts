import { ATTENTION_EVERY_MS } from '../../shared/protocol/notification-kinds.ts';
import { offline } from '../hooks/offline.ts';
import { dugout, token } from '../shell/guest.ts';
import { pushChoice } from './push.ts';

/** A screen that has been left on with nobody at it must not keep notifications from their phone. */
const IDLE_MS = 120_000;
const PAGE = /^\/(?:match|cup|league)\/\w{1,64}|^\/$/;

/** Tells the server which page the manager is looking at, for as long as any device of theirs takes notifications. */
export function reportAttention(): void {
  let usedAt = Date.now();
  let reported: string | undefined;
  let isWanted = true;

  function send(page: string, looking: boolean): void {
    dugout.call('POST /api/me/attention', { body: { page, looking } }).then(
      ({ subscribed }) => (isWanted = subscribed),
      () => {},
    );
  }

  function report(isRepeat: boolean): void {
    if (!isWanted || !token.get() || offline.get()) return;
    const isThere = !document.hidden && Date.now() - usedAt < IDLE_MS;
    const page = isThere ? location.pathname.match(PAGE)?.[0] : undefined;
    if (page && (isRepeat || page !== reported)) send(page, true);
    if (!page && reported) send(reported, false);
    reported = page;
  }

  function onUse(): void {
    usedAt = Date.now();
    report(false);
  }

  // The router raises the last two.
  for (const type of ['pointerdown', 'keydown', 'visibilitychange', 'popstate', 'pushState', 'replaceState']) {
    addEventListener(type, onUse, true);
  }
  for (const store of [token, pushChoice]) {
    store.subscribe(() => {
      isWanted = true;
      report(true);
    });
  }
  setInterval(report, ATTENTION_EVERY_MS, true);
  report(true);
}
