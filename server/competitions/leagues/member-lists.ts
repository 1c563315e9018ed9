import type { MarketNotice } from '../../../shared/protocol/league-inbox.ts';
import type { Store } from '../../platform/store/tables.ts';

/** They are the manager's and not the club's, so whoever takes the club over reads none of them. */
interface MemberLists {
  /** Players' ids. */
  shortlist: string[];
  notices: MarketNotice[];
}

export interface MemberKey {
  league_id: string;
  manager_id: string;
}

export async function readList<Name extends keyof MemberLists>(
  db: Store,
  key: MemberKey,
  name: Name,
): Promise<MemberLists[Name]> {
  const members = db.selectFrom('league_members').select(['shortlist', 'notices']);
  const row = await members.where((member) => member.and(key)).executeTakeFirst();
  return JSON.parse(row?.[name] ?? '[]');
}

/** Call it in a transaction that has locked the league. */
export async function changeList<Name extends keyof MemberLists>(
  trx: Store,
  key: MemberKey,
  name: Name,
  change: (list: MemberLists[Name]) => MemberLists[Name],
): Promise<void> {
  await trx
    .updateTable('league_members')
    .set({ [name]: JSON.stringify(change(await readList(trx, key, name))) })
    .where((member) => member.and(key))
    .execute();
}
