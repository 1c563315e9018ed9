import { createContext, type ReactElement, type ReactNode, useCallback, useContext, useEffect, useRef } from 'react';
import { t } from '../../../shared/languages/en/league-inbox.ts';
import type { Inbox, MarketNotice } from '../../../shared/protocol/league-inbox.ts';
import { knownAs } from '../../competition/competition.ts';
import { sendRepeatable } from '../../hooks/lost-answer.ts';
import { dugout } from '../../shell/guest.ts';
import { toast } from '../../ui/Toasts.tsx';
import { type LeagueScene, useLeague, useLeagueData } from '../scene.tsx';

const EMPTY: Inbox = { trades: [], notices: [] };

/** `dismiss` removes the notices that are on show. */
const InboxContext = createContext<Inbox & { dismiss: () => Promise<unknown> }>({ ...EMPTY, dismiss: async () => {} });

export function useInbox(): Inbox & { dismiss: () => Promise<unknown> } {
  return useContext(InboxContext);
}

export function describeNotice({ clubOf }: LeagueScene, { code, club, players }: MarketNotice): string {
  return t(`notice.${code}`, { name: knownAs(clubOf(club)), players, count: players.length });
}

export function describeWaiting({ clubOf }: LeagueScene, { from, status }: Inbox['trades'][number]): string {
  return status === 'offered' ? t('offer', { name: knownAs(clubOf(from)) }) : t('vote');
}

/** Says at once what arrives while the page is open. */
function useToasts(inbox: Inbox | undefined): void {
  const scene = useLeague();
  const told = useRef<Inbox | undefined>(undefined);
  useEffect(() => {
    const earlier = told.current;
    told.current = inbox;
    if (!inbox || !earlier) return;
    const latest = earlier.notices.at(-1)?.revision ?? 0;
    for (const notice of inbox.notices) if (notice.revision > latest) toast(describeNotice(scene, notice));
    for (const trade of inbox.trades) {
      if (!earlier.trades.some(({ id }) => id === trade.id)) toast(describeWaiting(scene, trade));
    }
  });
}

/** Keeps the viewer's inbox current for every page of the league. */
export function WithInbox({ children }: { children: ReactNode }): ReactElement {
  const { league, mine } = useLeague();
  const { id } = league;
  const club = mine?.id;
  const { data, reload } = useLeagueData(
    useCallback(async () => (club ? dugout.call('GET /api/leagues/:id/inbox', { id }) : EMPTY), [id, club]),
  );
  useToasts(data);
  const inbox = data ?? EMPTY;
  const body = { revision: inbox.notices.at(-1)?.revision ?? 0 };
  const dismiss = (): Promise<unknown> =>
    sendRepeatable(() => dugout.call('POST /api/leagues/:id/inbox/dismiss', { id, body })).finally(reload);
  return <InboxContext value={{ ...inbox, dismiss }}>{children}</InboxContext>;
}
