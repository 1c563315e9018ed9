import { DAY_MS } from '../../../shared/durations.ts';
import { type ManagerNews, MOST_MISSED, MOST_NEWS, type Seen } from '../../../shared/protocol/home.ts';
import type { MatchCard } from '../../../shared/protocol/matches.ts';
import type { StoredNews } from '../../identity/manager-news.ts';
import { storedCard } from '../../matches/cards.ts';
import { forgetMissed } from '../../matches/storage/missed-matches.ts';
import { managerNamed, type NamedMatchRow, selectMatches } from '../../matches/storage/read.ts';
import type { HomeTables } from '../../platform/store/home-tables.ts';
import type { Store } from '../../platform/store/tables.ts';

const KEPT_MS = 30 * DAY_MS;

export type MissedRow = NamedMatchRow & HomeTables['missed_matches'];

/** Newest first. */
export function readMissed(db: Store, managerId: string): Promise<MissedRow[]> {
  return selectMatches(db)
    .innerJoin('missed_matches', 'match_id', 'matches.id')
    .where('manager_id', '=', managerId)
    .orderBy('played_at', 'desc')
    .limit(MOST_MISSED)
    .$castTo<MissedRow>()
    .execute();
}

/** Newest first. No amount of other news crowds out a title. */
export async function readNews(db: Store, managerId: string): Promise<ManagerNews[]> {
  const rows = await db
    .selectFrom('manager_news')
    .leftJoin('user', 'user.id', 'by_id')
    .select(['manager_news.id', 'at', 'news', 'by_id', 'name'])
    .where('manager_id', '=', managerId)
    .orderBy('is_title', 'desc')
    .orderBy('at', 'desc')
    .limit(MOST_NEWS)
    .execute();
  return rows
    .map(({ id, at, news, by_id, name }) => ({
      id,
      at,
      by: managerNamed(by_id, name),
      ...(JSON.parse(news) as StoredNews),
    }))
    .sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));
}

/** Those beyond the list are in the tables already, so they must not move up into it as hidden ones. */
async function forgetUnlisted(db: Store, managerId: string): Promise<void> {
  const listed = db.selectFrom('missed_matches').select('match_id').where('manager_id', '=', managerId);
  await db
    .deleteFrom('missed_matches')
    .where('manager_id', '=', managerId)
    .where('match_id', 'not in', listed.orderBy('played_at', 'desc').limit(MOST_MISSED))
    .execute();
}

/** Gives the results of `seen.matches`, which are public, so that sending it again gives the same answer. */
export async function markSeen(db: Store, managerId: string, seen: Seen, origin: string): Promise<MatchCard[]> {
  const { matches, news, competition } = seen;
  const ownNews = db.deleteFrom('manager_news').where('manager_id', '=', managerId);
  if (news.length > 0) await ownNews.where('id', 'in', news).execute();
  if (competition || matches.length > 0) await forgetUnlisted(db, managerId);
  if (competition) {
    const ownMissed = db.deleteFrom('missed_matches').where('manager_id', '=', managerId);
    await ownMissed.where('competition_id', '=', competition).execute();
    await ownNews.where('competition_id', '=', competition).where('is_title', '=', 0).execute();
  }
  if (matches.length === 0) return [];
  await forgetMissed(db, managerId, matches);
  const rows = await selectMatches(db).where('id', 'in', matches).execute();
  return rows.filter(({ status }) => status === 'finished').map((row) => storedCard(row, origin));
}

/** A title waits for its manager however long they are away. `now` is the date. */
export async function deleteOldUnseen(db: Store, now: number): Promise<void> {
  const before = now - KEPT_MS;
  await db.deleteFrom('missed_matches').where('played_at', '<', before).execute();
  await db.deleteFrom('manager_news').where('at', '<', before).where('is_title', '=', 0).execute();
}

export async function deleteUnseenOf(trx: Store, managerId: string): Promise<void> {
  await trx.deleteFrom('missed_matches').where('manager_id', '=', managerId).execute();
  await trx.deleteFrom('manager_news').where('manager_id', '=', managerId).execute();
}
