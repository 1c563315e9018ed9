import { useEffect } from 'react';
import type { Competition, Home } from '../../shared/protocol/home.ts';
import { type Loaded, useLoaded } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';

const REFRESH_MS = 5000;

export interface LoadedHome extends Home {
  /** Add it to a time of the server's for the same instant by this device's `Date.now()`. */
  clockOffsetMs: number;
}

async function loadHome(): Promise<LoadedHome> {
  const home = await dugout.call('GET /api/me/home');
  return { ...home, clockOffsetMs: Date.now() - home.now };
}

/** Also asks at once when the page comes back into sight, or the network comes back. */
export function useCurrent<T>(load: () => Promise<T>, refreshMs: number): Loaded<T> {
  const loaded = useLoaded(load, refreshMs);
  const { reload } = loaded;
  useEffect(() => {
    const reloadIfShown = (): void => {
      if (!document.hidden) reload();
    };
    document.addEventListener('visibilitychange', reloadIfShown);
    addEventListener('online', reloadIfShown);
    return () => {
      document.removeEventListener('visibilitychange', reloadIfShown);
      removeEventListener('online', reloadIfShown);
    };
  }, [reload]);
  return loaded;
}

export function useHome(): Loaded<LoadedHome> {
  return useCurrent(loadHome, REFRESH_MS);
}

export function pathOf({ kind, id }: Competition): string {
  return `/${kind}/${id}`;
}
