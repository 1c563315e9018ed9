import { type RawBuilder, sql } from 'kysely';
import type { Cup } from '../../shared/cup/cup.ts';
import { clubCountOf, type League, managedClubs } from '../../shared/league/organising/league.ts';
import { STORED_BYTES } from '../platform/quotas/quotas.ts';
import { isSqlite } from '../platform/store/dialect.ts';
import type { Store } from '../platform/store/tables.ts';

export interface ManagerUsage {
  id: string;
  name: string;
  username: string | null;
  matches: number;
  live: number;
  cups: number;
  squadBytes: number;
}

export interface OpenCup extends Pick<Cup, 'status' | 'round' | 'hostId'>, Pick<Cup['settings'], 'name' | 'size'> {
  id: string;
  people: number;
}

export interface OpenLeague extends Pick<League, 'status' | 'season' | 'round' | 'organiserId'> {
  id: string;
  name: string;
  clubs: number;
  people: number;
  matches: number;
}

/** What a store holds and runs, for its operator. */
export interface Usage {
  bytes: number;
  managers: number;
  squads: number;
  /** By status. */
  matches: Record<string, number>;
  cups: Record<string, number>;
  leagues: Record<string, number>;
  /** Matches that release 0.1 stored, and that a running server has yet to compress. */
  matchesToCompress: number;
  processes: { id: string; address: string | null; load: number }[];
  jobsWaiting: number;
  jobsSetAside: { kind: string; subject: string }[];
  /** The largest first. */
  openCups: OpenCup[];
  /** Those with the most matches stored first. */
  openLeagues: OpenLeague[];
  /** Those with the most stored first. */
  largestManagers: ManagerUsage[];
}

async function numberFrom(db: Store, query: RawBuilder<unknown>): Promise<number> {
  return Number((await sql<{ value: unknown }>`select (${query}) as value`.execute(db)).rows[0].value);
}

async function countByStatus(db: Store, table: 'matches' | 'cups' | 'leagues'): Promise<Record<string, number>> {
  const rows = await db
    .selectFrom(table)
    .select(({ fn }) => ['status', fn.countAll().as('count')])
    .groupBy('status')
    .orderBy('status')
    .execute();
  return Object.fromEntries(rows.map(({ status, count }) => [status, Number(count)]));
}

async function openCups(db: Store): Promise<OpenCup[]> {
  const rows = await db
    .selectFrom('cups')
    .select(['id', 'cup'])
    .where('status', 'not in', ['finished', 'cancelled'])
    .execute();
  const cups = rows.map(({ id, cup }): OpenCup => {
    const { settings, status, round, hostId, entrants }: Cup = JSON.parse(cup);
    const people = entrants.filter(({ managerId }) => managerId !== null).length;
    return { id, name: settings.name, size: settings.size, status, round, hostId, people };
  });
  return cups.sort((a, b) => b.size - a.size);
}

async function openLeagues(db: Store, most: number): Promise<OpenLeague[]> {
  const rows = await db
    .selectFrom('leagues')
    .select(['id', 'league'])
    .select(sql<number>`(select count(*) from league_matches where league_id = leagues.id)`.as('matches'))
    .where('status', '!=', 'closed')
    .orderBy('matches', 'desc')
    .orderBy('created_at')
    .limit(most)
    .execute();
  return rows.map((row) => {
    const league: League = JSON.parse(row.league);
    const { settings, status, season, round, organiserId } = league;
    const counts = { clubs: clubCountOf(settings), people: managedClubs(league).length, matches: Number(row.matches) };
    return { id: row.id, name: settings.name, status, season, round, organiserId, ...counts };
  });
}

/** `search` is part of a name or a username. */
async function largestManagers(db: Store, most: number, search: string): Promise<ManagerUsage[]> {
  const played = sql`select home_id as id, status from matches union all select away_id, status from matches`;
  const { rows } = await sql<ManagerUsage>`
    select "user".id, name, username, coalesce(played.matches, 0) as matches, coalesce(live, 0) as live,
      coalesce(entered.cups, 0) as cups, coalesce(bytes, 0) as "squadBytes"
    from "user"
    left join logins on logins.manager_id = "user".id
    left join (select id, count(*) as matches, count(*) filter (where status = 'live') as live from (${played}) as sides group by id)
      as played on played.id = "user".id
    left join (select manager_id, count(*) as cups from cup_members group by manager_id) as entered on entered.manager_id = "user".id
    left join (select manager_id, sum(length(players)) as bytes from squads group by manager_id) as saved on saved.manager_id = "user".id
    order by coalesce(played.matches, 0) * ${sql.lit(STORED_BYTES.match)} + coalesce(bytes, 0) desc, "user".id`.execute(
    db,
  );
  const wanted = search.toLowerCase();
  return rows
    .filter(({ name, username }) => name.toLowerCase().includes(wanted) || username?.includes(wanted))
    .slice(0, most)
    .map((row) => ({
      ...row,
      matches: Number(row.matches),
      live: Number(row.live),
      cups: Number(row.cups),
      squadBytes: Number(row.squadBytes),
    }));
}

export async function usageOf(db: Store, { most, search }: { most: number; search: string }): Promise<Usage> {
  const size = isSqlite(db)
    ? sql`select page_count * page_size from pragma_page_count(), pragma_page_size()`
    : sql`pg_database_size(current_database())`;
  return {
    bytes: await numberFrom(db, size),
    managers: await numberFrom(db, sql`select count(*) from "user"`),
    squads: await numberFrom(db, sql`select count(*) from squads`),
    matches: await countByStatus(db, 'matches'),
    cups: await countByStatus(db, 'cups'),
    leagues: await countByStatus(db, 'leagues'),
    matchesToCompress: await numberFrom(db, sql`select count(*) from json_setups`),
    processes: await db
      .selectFrom('processes')
      .select(['id', 'address', 'load'])
      .where('expired', '=', 0)
      .where('address', 'is not', null)
      .execute(),
    jobsWaiting: await numberFrom(db, sql`select count(due_at) from jobs`),
    jobsSetAside: await db.selectFrom('jobs').select(['kind', 'subject']).where('due_at', 'is', null).execute(),
    openCups: (await openCups(db)).slice(0, most),
    openLeagues: await openLeagues(db, most),
    largestManagers: await largestManagers(db, most, search),
  };
}
