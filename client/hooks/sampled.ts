import { useCallback, useEffect, useMemo, useReducer, useRef, useSyncExternalStore } from 'react';

/** Follows a value that moves with time, and renders only when it has changed. Timers run in hidden tabs too. */
export function useSampled<T extends string | number | boolean>(read: () => T, everyMs: number): T {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const value = read();
  const latest = useRef({ read, value });
  latest.current = { read, value };
  useEffect(() => {
    const timer = setInterval(() => latest.current.read() !== latest.current.value && render(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return value;
}

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const subscribe = useCallback(
    (listener: () => void) => {
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    },
    [media],
  );
  return useSyncExternalStore(subscribe, () => media.matches);
}
