import { type RawBuilder, sql } from 'kysely';
import type { HeadToHead } from '../../shared/protocol/matches.ts';
import type { Store } from '../store/tables.ts';
import { managerNamed, type NamedMatchRow, selectMatches } from './archive.ts';

export const PAGE_SIZE = 30;
const MOST_OPPONENTS = 100;

export interface Cursor {
  createdAt: number;
  id: string;
}

export function listedLiveMatches(db: Store): Promise<NamedMatchRow[]> {
  return selectMatches(db)
    .where('status', '=', 'live')
    .where('listed', '=', 1)
    .orderBy('created_at', 'desc')
    .limit(PAGE_SIZE)
    .execute();
}

/** Newest first, with one row more than a page if there is one. Each side has its index, so each has its query. */
export async function matchesOf(db: Store, managerId: string, before?: Cursor): Promise<NamedMatchRow[]> {
  const onSide = (column: 'home_id' | 'away_id'): Promise<NamedMatchRow[]> => {
    const all = selectMatches(db).where(column, '=', managerId);
    const older = before ? all.where(sql<boolean>`(created_at, id) < (${before.createdAt}, ${before.id})`) : all;
    return older
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(PAGE_SIZE + 1)
      .execute();
  };
  const rows = [...(await onSide('home_id')), ...(await onSide('away_id'))];
  return rows.sort((a, b) => b.created_at - a.created_at || (a.id < b.id ? 1 : -1)).slice(0, PAGE_SIZE + 1);
}

/** The most frequent opponents first. A tie won on penalties counts as won. */
export async function headToHeadOf(db: Store, managerId: string): Promise<HeadToHead[]> {
  const results = (us: 'home' | 'away', them: 'home' | 'away'): RawBuilder<unknown> => sql`
    select ${sql.ref(`${them}_id`)} as opponent, ${sql.ref(`${us}_goals`)} as ours, ${sql.ref(`${them}_goals`)} as theirs,
      case when winner = ${us} then 1 else 0 end as won, case when winner = ${them} then 1 else 0 end as lost
    from matches where ${sql.ref(`${us}_id`)} = ${managerId} and status = 'finished'`;
  type Totals = Record<'played' | 'won' | 'lost' | 'ours' | 'theirs', number | string>;
  const { rows } = await sql<Totals & { opponent: string | null; name: string | null }>`
    select opponent, (select name from "user" where id = opponent) as name, count(*) as played,
      sum(won) as won, sum(lost) as lost, sum(ours) as ours, sum(theirs) as theirs
    from (${results('home', 'away')} union all ${results('away', 'home')}) as results
    group by opponent order by played desc, opponent limit ${MOST_OPPONENTS}`.execute(db);
  return rows.map((row) => ({
    opponent: managerNamed(row.opponent, row.name),
    won: Number(row.won),
    drawn: Number(row.played) - Number(row.won) - Number(row.lost),
    lost: Number(row.lost),
    goalsFor: Number(row.ours),
    goalsAgainst: Number(row.theirs),
  }));
}
