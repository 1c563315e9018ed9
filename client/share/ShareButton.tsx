import { Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '../../shared/languages/en/share.ts';
import type { Share } from '../../shared/protocol/pictures.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ShareSheet } from './ShareSheet.tsx';

interface ShareButtonProps {
  what?: 'table' | 'round' | 'champion' | 'signing';
  ask: () => Promise<Share>;
  look?: 'medium' | 'small' | 'icon';
}

/** Offers a picture for the group chat. */
export function ShareButton({ what, ask, look = 'small' }: ShareButtonProps): ReactElement {
  // Kept from the click, so that the sheet holds still while the page behind it moves on.
  const [opened, setOpened] = useState<Pick<ShareButtonProps, 'ask'> | null>(null);
  const label = what ? t(`share.${what}`) : t('share');
  const button = { icon: Share2, onClick: () => setOpened({ ask }) };
  return (
    <>
      {look === 'icon' ? (
        <IconButton {...button} label={label} size="small" />
      ) : (
        <Button {...button} size={look} className="share-button">
          {label}
        </Button>
      )}
      {opened && <ShareSheet title={label} ask={opened.ask} onClose={() => setOpened(null)} />}
    </>
  );
}
