import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/install.ts';
import { useStore } from '../hooks/store.ts';
import { rich } from '../languages/rich.ts';
import { profile } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { toastFailure } from '../ui/Toasts.tsx';
import { install, installOffer, isInstalled, isIphone } from './installing.ts';
import { OpenLink } from './OpenLink.tsx';

function HowToInstall(): ReactElement {
  const [offer, me] = [useStore(installOffer), useStore(profile)];
  if (offer) {
    return (
      <Button icon={Download} onClick={() => install().catch(toastFailure)}>
        {t('install')}
      </Button>
    );
  }
  if (!isIphone()) return <p>{t(isSecureContext ? 'how.menu' : 'how.insecure')}</p>;
  return (
    <>
      <p>{rich(t, 'how.iphone', {}, { b: <b /> })}</p>
      {me && <p className="soft">{t('keepsClub')}</p>}
    </>
  );
}

export function InstallSettings({ onLeave }: { onLeave: () => void }): ReactElement {
  return (
    <section className="stack">
      <h3>{t('title')}</h3>
      {isInstalled() ? <OpenLink onOpen={onLeave} /> : <HowToInstall />}
    </section>
  );
}
