import { Component, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/shell.ts';
import { DugoutError } from '../connection/index.ts';
import { offline } from '../hooks/offline.ts';
import { useTitle } from '../hooks/title.ts';
import { Button } from '../ui/Button.tsx';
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

/** Catches a screen that breaks, or whose script cannot be fetched. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override componentDidCatch(): void {
    noteNewScreen();
  }

  override render(): ReactNode {
    if (!this.state.broken) return this.props.children;
    const error = new Error(t(offline.get() ? 'broken.offline' : 'broken'));
    return <LoadFailure error={error} retry={() => location.reload()} />;
  }
}
