import { type ReactElement, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../shared/languages/en/called-off.ts';
import type { DugoutError } from '../connection/index.ts';
import { useAction } from '../hooks/requests.ts';
import { DeadEnd } from '../shell/DeadEnd.tsx';
import { Button } from '../ui/Button.tsx';
import { Loading, Problem } from '../ui/States.tsx';
import { findQuickMatch, lastQuickMatch } from './quick-match.ts';

function titleOf({ reason }: DugoutError): 'declined' | 'searchOver' | 'title' {
  if (reason === 'not-found.declined') return 'declined';
  return reason === 'not-found.paired' || reason === 'not-found.search-ended' ? 'searchOver' : 'title';
}

/** Says why a match is gone. A manager who was moved to another quick match is taken there instead. */
export function CalledOff({ id, error }: { id: string; error: DugoutError }): ReactElement {
  const [, navigate] = useLocation();
  const { busy, problem, run } = useAction();
  const [wasMine] = useState(lastQuickMatch.get() === id);
  const moved = wasMine && error.reason === 'not-found.paired';
  const findAnother = (): void => run(async () => navigate(`/match/${(await findQuickMatch()).id}`, { replace: true }));

  // Once only: after a failure, the button tries again.
  useEffect(() => {
    if (moved) findAnother();
  }, [moved]);

  if (moved && !problem) return <Loading>{t('moving')}</Loading>;
  const again = (
    <>
      <Button tone="primary" disabled={busy} onClick={findAnother}>
        {t('again')}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
  return (
    <DeadEnd title={t(titleOf(error))} action={wasMine ? again : undefined}>
      {error.message}
    </DeadEnd>
  );
}
