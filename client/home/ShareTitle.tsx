import type { ReactElement } from 'react';
import type { Competition } from '../../shared/protocol/home.ts';
import type { Share } from '../../shared/protocol/pictures.ts';
import type { Title } from '../../shared/view/titles.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { dugout } from '../shell/guest.ts';

function shareOf({ id }: Competition, title: Title): Promise<Share> {
  if (title.type === 'trophy') return dugout.call('GET /api/cups/:id/share', { id, query: {} });
  return dugout.call('GET /api/leagues/:id/share', { id, query: { season: String(title.season) } });
}

/** A season's picture is of the top division's champion, so a league's other titles have no button. */
export function ShareTitle({ competition, title }: { competition: Competition; title: Title }): ReactElement | null {
  if (title.type === 'season' && (title.place > 1 || title.division)) return null;
  return <ShareButton what="champion" ask={() => shareOf(competition, title)} />;
}
