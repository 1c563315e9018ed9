import { useEffect, useState } from 'react';
import { currentLanguage } from '../../shared/languages/language.ts';
import { loadMessages } from '../languages/loading.ts';
import { loadInTurn } from './load-queue.ts';

const QUIET_MS = 2000;
const RETRIES = 3;
const RETRY_MS = 5000;

let firstScreen: Promise<void> | undefined;

/** Resolves once the page has downloaded nothing for a while, or at the viewer's first tap or key. */
function firstScreenIsDone(): Promise<void> {
  firstScreen ??= new Promise((resolve) => {
    let timer = setTimeout(finish, QUIET_MS);
    const downloads = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET_MS);
    });
    function finish(): void {
      downloads.disconnect();
      resolve();
    }
    downloads.observe({ type: 'resource' });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, finish, { once: true, capture: true });
  });
  return firstScreen;
}

async function preload(load: () => Promise<unknown>, retries = RETRIES): Promise<void> {
  await firstScreenIsDone();
  try {
    await loadInTurn(load);
    await loadMessages(currentLanguage());
  } catch (error) {
    if (retries === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await preload(load, retries - 1);
  }
}

/**
 * Fetches code that the first screen does not show, once that screen has what it needs. It then opens at once, and
 * offline. True when it has arrived. `load` must be a stable function, or null for nothing.
 */
export function usePreload(load: (() => Promise<unknown>) | null): boolean {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    if (!load) return;
    // A failure is reported if the viewer opens what is missing.
    preload(load).then(
      () => setLoaded(true),
      () => {},
    );
  }, [load]);
  return loaded;
}
