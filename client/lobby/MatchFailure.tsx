import { type ReactElement, Suspense } from 'react';
import { DugoutError } from '../connection/index.ts';
import { lazy } from '../languages/lazy.ts';
import { LoadFailure } from '../shell/DeadEnd.tsx';
import { Loading } from '../ui/States.tsx';

const CalledOff = lazy(async () => ({ default: (await import('./CalledOff.tsx')).CalledOff }));

export function wasCalledOff(error: Error | undefined): error is DugoutError {
  return (
    error instanceof DugoutError && /^not-found\.(called-off|declined|left|search-ended|paired)/.test(error.reason)
  );
}

/** In place of a match that cannot be shown. */
export function MatchFailure({ id, error, retry }: { id: string; error: Error; retry: () => void }): ReactElement {
  if (!wasCalledOff(error)) return <LoadFailure error={error} retry={retry} />;
  return (
    <Suspense fallback={<Loading />}>
      <CalledOff id={id} error={error} />
    </Suspense>
  );
}
