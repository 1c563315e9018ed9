import type { ManagerNews } from '../../shared/protocol/home.ts';
import { isTitle } from '../../shared/view/titles.ts';
import type { Store } from '../platform/store/tables.ts';

/** What the `news` column holds. */
export type StoredNews = Pick<ManagerNews, 'competition' | 'event'>;

export type NewNews = StoredNews & Pick<ManagerNews, 'id' | 'at'> & { byId?: string };

/** For the manager's home page. The same id again changes nothing. */
export async function addManagerNews(trx: Store, managerId: string, { id, at, byId, ...news }: NewNews): Promise<void> {
  await trx
    .insertInto('manager_news')
    .values({
      manager_id: managerId,
      id,
      competition_id: news.competition?.id ?? null,
      by_id: byId ?? null,
      at,
      is_title: Number(isTitle(news.event)),
      news: JSON.stringify(news),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
