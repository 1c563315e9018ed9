import { awaits } from '../../../shared/league/market/awaits.ts';
import { type MarketChange, noticesOf } from '../../../shared/league/market/notices.ts';
import type { News } from '../../../shared/league/news.ts';
import { entryById, entryOf, type League } from '../../../shared/league/organising/league.ts';
import type { Inbox, MarketNotice } from '../../../shared/protocol/league-inbox.ts';
import type { Store } from '../../platform/store/tables.ts';
import { changeList, readList } from './member-lists.ts';
import { readLeague, readStoredWorld, type StoredLeague } from './read-league.ts';

const NOTICES_KEPT = 20;

export type StoredNotice = MarketNotice & { managerId: string };

/** `stored` is the league before the change, and `league` after it. */
export async function storeNotices(
  trx: Store,
  stored: StoredLeague,
  league: League,
  change: Omit<MarketChange, 'news'>,
): Promise<StoredNotice[]> {
  const revision = stored.revision + 1;
  const notices: StoredNotice[] = [];
  const news = league.freshNews.flatMap(({ event }) => (event.type === 'football' ? (event as unknown as News) : []));
  for (const { to, ...notice } of noticesOf({ ...change, news })) {
    const { managerId } = entryById(league, to);
    // A club's new manager must not learn of the last one's bids.
    if (managerId === null || managerId !== entryById(stored.league, to).managerId) continue;
    await changeList(trx, { league_id: stored.id, manager_id: managerId }, 'notices', (earlier) => {
      const others = earlier.filter(({ trade }) => trade === undefined || trade !== notice.trade);
      return [...others, { revision, ...notice }].slice(-NOTICES_KEPT);
    });
    notices.push({ managerId, revision, ...notice });
  }
  return notices;
}

/** Every open page asks at each change of the league, so it reads no club. */
export async function readInbox(db: Store, id: string, managerId: string): Promise<Inbox> {
  const { league } = await readLeague(db, id);
  const club = entryOf(league, managerId)?.id;
  if (!club || (league.status !== 'running' && league.status !== 'asleep')) return { trades: [], notices: [] };
  const waiting = (await readStoredWorld(db, id)).market.trades.filter((trade) => awaits(club, trade));
  return {
    trades: waiting.map(({ id, from, to, status }) => ({ id, from, to, status })),
    notices: await readList(db, { league_id: id, manager_id: managerId }, 'notices'),
  };
}
