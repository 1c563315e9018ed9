import type { ReactElement } from 'react';
import type { Share } from '../../shared/protocol/pictures.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { dugout } from '../shell/guest.ts';
import { useScene } from './scene.tsx';

/** A round's table or ties, once it is over. Without a round, the champion. */
export function ShareCup({ round }: { round?: number }): ReactElement | null {
  const { cup, rounds, mine } = useScene();
  const query = { round: round?.toString(), club: mine?.id };
  const ask = (): Promise<Share> => dugout.call('GET /api/cups/:id/share', { id: cup.id, query });
  if (round === undefined) return <ShareButton what="champion" look="medium" ask={ask} />;
  const isOver = cup.status === 'finished' || (round >= 0 && round < cup.round);
  return isOver ? <ShareButton what={rounds[round].places === null ? 'table' : 'round'} ask={ask} /> : null;
}
