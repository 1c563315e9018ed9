import { Bell, Download, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '../../shared/languages/en/app-prompts.ts';
import { useAction } from '../hooks/requests.ts';
import { createPersistentStore, useStore } from '../hooks/store.ts';
import { profile } from '../shell/guest.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { AppSheet } from './AppSheet.tsx';
import { install, installOffer, isInstalled, isIphone } from './installing.ts';
import { turnPushOn } from './push.ts';
import { usePush } from './use-push.ts';
import './app.css';

/** What the manager is waiting for. `fixture` has a time, so a calendar can stand in. `visit` is nothing. */
export type Occasion = 'fixture' | 'others' | 'opponent' | 'visit';
type Subject = 'notify' | 'install';

const SNOOZE_MS = 30 * 86_400_000;
const dismissedAt = createPersistentStore<Partial<Record<Subject, number>>>('dugout.prompts', {});

function dismiss(subject: Subject): void {
  dismissedAt.set({ ...dismissedAt.get(), [subject]: Date.now() });
}

function useSubject(occasion: Occasion, offersInstall: boolean): Subject | null {
  const { obstacle, muted } = usePush();
  const [dismissed, offer, me] = [useStore(dismissedAt), useStore(installOffer), useStore(profile)];
  const isDue = (subject: Subject): boolean => Date.now() - (dismissed[subject] ?? 0) > SNOOZE_MS;
  const canHelp = !obstacle || obstacle === 'not-installed' || occasion === 'fixture';
  if (!me) return null;
  if (occasion !== 'visit' && !muted && canHelp && isDue('notify')) return 'notify';
  return offersInstall && !isInstalled() && (offer || isIphone()) && isDue('install') ? 'install' : null;
}

/** Offers notifications where there is something to be told of. The browser's own question comes only after a tap. */
export function Prompt({
  occasion,
  offersInstall = false,
}: {
  occasion: Occasion;
  offersInstall?: boolean;
}): ReactElement {
  const subject = useSubject(occasion, offersInstall);
  const { obstacle } = usePush();
  const { busy, problem, run } = useAction();
  const [isExplaining, setIsExplaining] = useState(false);

  async function accept(): Promise<void> {
    if (subject === 'install') return installOffer.get() ? install() : setIsExplaining(true);
    if (obstacle || !(await turnPushOn())) return setIsExplaining(true);
    // Someone who turns them off later is not to be asked again at once.
    dismiss('notify');
    toast(t('done'), 'good');
  }

  const hasPush = !obstacle || obstacle === 'not-installed';
  return (
    <>
      {subject && (
        <aside className="card app-prompt" aria-label={t(`action.${subject}`)}>
          <p>{subject === 'install' ? t('why.visit') : t(`why.${hasPush ? occasion : 'calendar'}`)}</p>
          <IconButton icon={X} label={t('dismiss')} onClick={() => dismiss(subject)} />
          <Button icon={subject === 'install' ? Download : Bell} disabled={busy} onClick={() => run(accept)}>
            {t(`action.${subject}`)}
          </Button>
          <Problem>{problem}</Problem>
        </aside>
      )}
      {isExplaining && <AppSheet onClose={() => setIsExplaining(false)} />}
    </>
  );
}
