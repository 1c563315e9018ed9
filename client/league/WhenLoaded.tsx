import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { t as history } from '../../shared/languages/en/league-history.ts';
import { DugoutError } from '../connection/errors.ts';
import type { Loaded } from '../hooks/requests.ts';
import { Empty, Loading, LoadProblem } from '../ui/States.tsx';
import { useLeague } from './scene.tsx';

function Missing({ reason }: { reason: string }): ReactElement {
  const { path } = useLeague();
  return (
    <Empty title={reason}>
      <Link href={path}>{history('missing.home')}</Link> ·{' '}
      <Link href={`${path}/history`}>{history('missing.history')}</Link>
    </Empty>
  );
}

/** What was loaded stays on show when a later request fails. */
export function WhenLoaded<T>({
  loaded,
  children,
}: {
  loaded: Loaded<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  const { data, error, reload } = loaded;
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  if (error instanceof DugoutError && error.code === 'not-found') return <Missing reason={error.message} />;
  return <LoadProblem error={error} retry={reload} />;
}
