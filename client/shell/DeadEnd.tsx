import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/shell.ts';
import { DugoutError } from '../connection/index.ts';
import { offline } from '../hooks/offline.ts';
import { useStore } from '../hooks/store.ts';
import { useTitle } from '../hooks/title.ts';
import { Button } from '../ui/Button.tsx';
import { CatchErrors } from '../ui/Deferred.tsx';
import { noteNewScreen } from './server-watch.ts';

interface DeadEndProps {
  title: string;
  children: ReactNode;
  /** The way out, besides going home. */
  action?: ReactNode;
}

export function DeadEnd({ title, children, action }: DeadEndProps): ReactElement {
  useTitle(title);
  return (
    <div className="page narrow dead-end">
      <svg viewBox="0 0 80 96" width="80" aria-hidden="true">
        <path d="M24 8l48 10-6 34-48-10z" fill="var(--yellow-card)" />
        <path d="M24 8l24 5-6 34 24 5 3-17-48-10z" fill="var(--red-card)" />
        <path d="M24 6L9 92" stroke="var(--ink)" strokeWidth="4" strokeLinecap="round" />
      </svg>
      <h1>{title}</h1>
      <p>{children}</p>
      <div className="row">
        {action}
        <Link href="/" className={`button ${action ? 'plain' : 'primary'}`}>
          {t('home')}
        </Link>
      </div>
    </div>
  );
}

export function LoadFailure({ error, retry }: { error: Error; retry: () => void }): ReactElement {
  if (error instanceof DugoutError && error.code === 'not-found') {
    return <DeadEnd title={t(error.reason === 'not-found.cup' ? 'noCup' : 'noMatch')}>{t('gone')}</DeadEnd>;
  }
  const again = (
    <Button tone="primary" onClick={retry}>
      {t('retry')}
    </Button>
  );
  return (
    <DeadEnd title={t('failed')} action={again}>
      {error.message}
    </DeadEnd>
  );
}

/** A reload without a connection would lose the page, so it waits for one. */
function BrokenScreen(): ReactElement {
  const isOffline = useStore(offline);
  const wasOffline = useRef(isOffline);
  useEffect(noteNewScreen, []);
  useEffect(() => {
    if (wasOffline.current && !isOffline) location.reload();
    wasOffline.current = isOffline;
  }, [isOffline]);
  if (isOffline) return <DeadEnd title={t('failed')}>{t('broken.offline')}</DeadEnd>;
  return <LoadFailure error={new Error(t('broken'))} retry={() => location.reload()} />;
}

/** Catches a screen that breaks, or whose script cannot be fetched. */
export function ErrorBoundary({ children }: { children: ReactNode }): ReactElement {
  return <CatchErrors instead={<BrokenScreen />}>{children}</CatchErrors>;
}
