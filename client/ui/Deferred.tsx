import { Component, type ReactElement, type ReactNode, Suspense, useEffect } from 'react';
import { t } from '../../shared/languages/en/controls.ts';
import { offline } from '../hooks/offline.ts';
import { useStore } from '../hooks/store.ts';
import { Button } from './Button.tsx';
import { Sheet } from './Sheet.tsx';
import { Problem } from './States.tsx';
import { toast } from './Toasts.tsx';

/** A tap that has opened nothing for this long seems to have missed. */
const SLOW_MS = 800;

/** Shows `instead` once anything within it has thrown, as a component does whose script cannot be fetched. */
export class CatchErrors extends Component<{ instead: ReactNode; children: ReactNode }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    return this.state.broken ? this.props.instead : this.props.children;
  }
}

/** A browser may remember a failed `import()`, so only a reload is sure to help. Offline, that would lose the page. */
function NotLoaded(): ReactElement {
  const isOffline = useStore(offline);
  return (
    <div className="stack">
      <Problem>{t(isOffline ? 'part.offline' : 'part.failed')}</Problem>
      <Button disabled={isOffline} onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </div>
  );
}

interface DeferredProps {
  /** Shown while the script is on its way. */
  fallback?: ReactNode;
  /** The screen does without it, and says nothing, if it fails. */
  optional?: boolean;
  children: ReactNode;
}

/** A part of a screen that has a script of its own. If that cannot be fetched, the rest of the screen stays. */
export function Deferred({ fallback, optional, children }: DeferredProps): ReactElement {
  return (
    <CatchErrors instead={!optional && <NotLoaded />}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </CatchErrors>
  );
}

function Opening(): null {
  useEffect(() => {
    const timer = setTimeout(() => toast(t('loading')), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}

/** Likewise for a sheet. Mount it only while the sheet is wanted. */
export function DeferredSheet({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactElement {
  const failure = (
    <Sheet title={t('part.title')} onClose={onClose}>
      <NotLoaded />
    </Sheet>
  );
  return (
    <CatchErrors instead={failure}>
      <Suspense fallback={<Opening />}>{children}</Suspense>
    </CatchErrors>
  );
}
