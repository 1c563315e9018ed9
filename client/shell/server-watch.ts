import { offline } from '../hooks/offline.ts';
import { createStore } from '../hooks/store.ts';

const TIMEOUT_MS = 10_000;
const RETRY_MS = 3000;
/** Between two checks that nothing in particular calls for. */
const ROUTINE_MS = 30_000;
/** While a cluster is being upgraded its processes give different pages, which must not cause a loop. */
const BETWEEN_RELOADS_MS = 20_000;
const RELOADED_AT = 'dugout.reloaded-at';

/** The server has a newer page than this one, which has not reloaded because someone is using it. */
export const outdated = createStore(false);

const ownScript = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
let checkedAt = Date.now();
let checking = false;
let retry: ReturnType<typeof setTimeout>;
/** The present screen may hold something unsaved. */
let isInUse = false;

function reloadUnlessInUse(): void {
  if (isInUse) return;
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < BETWEEN_RELOADS_MS) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  } catch {}
  location.reload();
}

async function compareWithServer(): Promise<void> {
  const answer = await fetch('/', { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (answer.status >= 500) throw new Error('The server is down.');
  const page = await answer.text();
  if (offline.get()) offline.set(false);
  // The passcode has changed, and a reload leads to its form.
  if (answer.status === 403) return location.reload();
  outdated.set(answer.ok && !page.includes(ownScript));
  if (outdated.get()) reloadUnlessInUse();
}

/** Finds out whether the server can be reached, and whether it still serves this build. */
export function checkServer(): void {
  if (!navigator.onLine) offline.set(true);
  if (checking || !navigator.onLine) return;
  checking = true;
  checkedAt = Date.now();
  clearTimeout(retry);
  compareWithServer()
    .catch(() => {
      offline.set(true);
      retry = setTimeout(checkServer, RETRY_MS);
    })
    .finally(() => {
      checking = false;
    });
}

function checkNowAndThen(): void {
  if (!document.hidden && Date.now() - checkedAt >= ROUTINE_MS) checkServer();
}

/** Call it when the screen is replaced, which is a moment at which a reload loses nothing. */
export function noteNewScreen(): void {
  isInUse = false;
  if (outdated.get()) reloadUnlessInUse();
  else checkNowAndThen();
}

export function watchServer(): void {
  for (const type of ['online', 'offline']) addEventListener(type, checkServer);
  document.addEventListener('visibilitychange', checkNowAndThen);
  navigator.serviceWorker?.addEventListener('controllerchange', checkServer);
  for (const type of ['pointerup', 'keydown']) addEventListener(type, () => (isInUse = true), true);
  // An upgrade takes away the scripts that an open page has yet to fetch, such as the report's at full time.
  addEventListener('vite:preloadError', checkServer);
  // The service worker gives the page that it has kept when the server is slow or away.
  if (navigator.serviceWorker?.controller) checkServer();
}
