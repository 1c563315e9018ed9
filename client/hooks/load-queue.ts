const GAP_MS = 100;
/** A download can stall for minutes, and the others must not wait for it. */
const LONGEST_TURN_MS = 2000;

let lastTurn: Promise<unknown> = Promise.resolve();

function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** A browser may remember a failed `import()` until the page is reloaded, so none is started offline. */
export async function whenOnline(): Promise<void> {
  if (!navigator.onLine) await new Promise((resolve) => addEventListener('online', resolve, { once: true }));
}

/** One at a time, with a gap after each. All at once they would make a live match stutter for a second on a phone. */
export function loadInTurn(load: () => Promise<unknown>): Promise<unknown> {
  const started = lastTurn.then(whenOnline);
  const loading = started.then(load);
  const ended = loading.catch(() => {});
  lastTurn = started.then(() => Promise.race([ended, delay(LONGEST_TURN_MS)])).then(() => delay(GAP_MS));
  return loading;
}
