import { Star } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { useAction } from '../../hooks/requests.ts';
import { IconButton } from '../../ui/Button.tsx';
import { toastFailure } from '../../ui/Toasts.tsx';
import { useMarket } from './market.ts';

/** The star changes at once, and changes back if the server cannot be told. */
export function ShortlistButton({ player: { id, name } }: { player: LeaguePlayer }): ReactElement {
  const { market, setShortlisted } = useMarket();
  const { run } = useAction();
  const isStored = market.shortlist.includes(id);
  const [isShown, show] = useState(isStored);
  useEffect(() => show(isStored), [isStored]);

  async function toggle(): Promise<void> {
    show(!isShown);
    await setShortlisted(id, !isShown).catch((error: Error) => {
      show(isShown);
      toastFailure(error);
    });
  }

  return (
    <IconButton icon={Star} label={t('shortlist.add', { name })} aria-pressed={isShown} onClick={() => run(toggle)} />
  );
}
