import type { ReactElement } from 'react';
import { usePreload } from '../hooks/preload.ts';
import { lazy } from '../languages/lazy.ts';
import { Deferred } from '../ui/Deferred.tsx';

const load = (): Promise<typeof import('./IncomingChallenge.tsx')> => import('./IncomingChallenge.tsx');
const IncomingChallenge = lazy(async () => ({ default: (await load()).IncomingChallenge }));

/** Its script is fetched after the first screen's, and the page does without it if that fails. */
export function LazyIncomingChallenge(): ReactElement {
  return <Deferred optional>{usePreload(load) && <IncomingChallenge />}</Deferred>;
}
