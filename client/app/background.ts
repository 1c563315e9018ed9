import { offline } from '../hooks/offline.ts';
import { shownLanguage } from '../languages/choice.ts';
import { profile } from '../shell/guest.ts';
import { reportAttention } from './attention.ts';
import { renewPush } from './push.ts';
import { startServiceWorker } from './service-worker.ts';

let hasStarted = false;

/** All that the app does with no screen of its own. What fails here is tried again when the page next opens. */
export function startInBackground(): void {
  if (hasStarted) return;
  hasStarted = true;
  // A private window may refuse a worker, and the game needs none.
  startServiceWorker().catch(() => {});
  const renew = (): void => void (offline.get() || renewPush().catch(() => {}));
  for (const store of [profile, shownLanguage]) store.subscribe(renew);
  renew();
  reportAttention();
}
