import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { toastFailure } from '../ui/Toasts.tsx';
import { createSendOnce, describeFailure, type SendOnce } from './lost-answer.ts';
import { offline } from './offline.ts';

export interface Loaded<T> {
  /** Undefined until the first answer. It stays when a later try fails. */
  data?: T;
  error?: Error;
  reload: () => void;
}

/**
 * Asks again whenever `load` changes, so it must be a stable function, and after a failure when the server is back.
 * Null asks for nothing.
 */
export function useLoaded<T>(load: (() => Promise<T>) | null, refreshMs?: number): Loaded<T> {
  const [answer, setAnswer] = useState<{ from: unknown; data?: T; error?: Error }>({ from: load });
  const [tries, setTries] = useState(0);
  // `tries` is a dependency only so that `reload` runs this again.
  useEffect(() => {
    if (!load) return;
    let wanted = true;
    let hasFailed = false;
    const ask = (): void => {
      hasFailed = false;
      load().then(
        (data) => wanted && setAnswer({ from: load, data }),
        (error: Error) => {
          hasFailed = true;
          if (wanted) setAnswer((known) => ({ ...(known.from === load && known), from: load, error }));
        },
      );
    };
    ask();
    const timer = refreshMs && setInterval(() => document.hidden || ask(), refreshMs);
    const stopWatching = offline.subscribe(() => hasFailed && !offline.get() && ask());
    return () => {
      stopWatching();
      wanted = false;
      clearInterval(timer);
    };
  }, [load, refreshMs, tries]);
  const reload = useCallback(() => setTries((count) => count + 1), []);
  return answer.from === load ? { data: answer.data, error: answer.error, reload } : { reload };
}

export interface Action {
  busy: boolean;
  /** Why the last try failed, in words fit to show. A lost answer is told as unknown, never as a failure. */
  problem: string | null;
  /** Does nothing while earlier work is under way. */
  run: (work: () => Promise<unknown>) => void;
  /**
   * For a request that must not happen twice. If its answer is lost, the second function finds out what happened:
   * `run(() => sendOnce(() => squads.save(squad), async () => (await squads.list()).find(isTheNewOne)).then(open))`.
   * It resolves with what was found, or rejects with code `not-received` or `outcome-unknown`. Trying again is safe.
   */
  sendOnce: SendOnce;
}

/** A form shows its own failure. If the viewer has closed or left it meanwhile, the function makes a toast instead. */
export function useToastIfGone(): (error: Error) => void {
  const isGone = useRef(false);
  useLayoutEffect(() => {
    isGone.current = false;
    return () => {
      isGone.current = true;
    };
  }, []);
  return (error) => {
    if (isGone.current) toastFailure(error);
  };
}

export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, 'busy' | 'problem'>>({ busy: false, problem: null });
  const [sendOnce] = useState(createSendOnce);
  const running = useRef(false);
  const toastIfGone = useToastIfGone();

  function finish(error?: Error): void {
    running.current = false;
    if (error) toastIfGone(error);
    setState({ busy: false, problem: error ? describeFailure(error) : null });
  }

  function run(work: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, problem: null });
    work().then(() => finish(), finish);
  }

  return { ...state, run, sendOnce };
}
