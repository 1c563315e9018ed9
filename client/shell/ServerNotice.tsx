import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/shell.ts';
import { offline } from '../hooks/offline.ts';
import { useStore } from '../hooks/store.ts';
import { outdated } from './server-watch.ts';
import '../ui/connection-banner.css';

/** Says that the server cannot be reached, or that it has a newer page. */
export function ServerNotice(): ReactElement {
  const [isOffline, isOutdated] = [useStore(offline), useStore(outdated)];
  return (
    <div className="server-notice" aria-live="polite">
      {isOffline && (
        <p className="connection-banner offline">
          <WifiOff size={16} aria-hidden /> {t(navigator.onLine ? 'serverAway' : 'offline')}
        </p>
      )}
      {isOutdated && !isOffline && (
        <p className="connection-banner">
          {t('updated')}
          <button type="button" className="text-link" onClick={() => location.reload()}>
            {t('reload')}
          </button>
        </p>
      )}
    </div>
  );
}
