import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/settings.ts';
import { useStore } from '../hooks/store.ts';
import { token } from '../shell/guest.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { Calendars } from './Calendars.tsx';
import { InstallSettings } from './InstallSettings.tsx';
import { NotificationSettings } from './NotificationSettings.tsx';
import { usePush } from './use-push.ts';
import './app.css';

export function AppSheet({ onClose }: { onClose: () => void }): ReactElement {
  const hasManager = useStore(token) !== null;
  const { muted } = usePush();
  return (
    <Sheet title={t('app')} onClose={onClose}>
      <div className="app-sections">
        {hasManager && <NotificationSettings />}
        <InstallSettings onLeave={onClose} />
        {hasManager && !muted && <Calendars />}
      </div>
    </Sheet>
  );
}
