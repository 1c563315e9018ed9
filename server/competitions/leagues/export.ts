import { entryOf } from '../../../shared/league/organising/league.ts';
import type { Store } from '../../platform/store/tables.ts';
import { plansOfClub } from './plans.ts';
import { findWorld, parseLeague } from './read-league.ts';

/** Every league that the manager has been in, the oldest first. */
export function leagueIdsOf(db: Store, managerId: string): Promise<{ id: string }[]> {
  return db
    .selectFrom('league_members')
    .innerJoin('leagues', 'leagues.id', 'league_id')
    .select('id')
    .where('manager_id', '=', managerId)
    .orderBy('created_at')
    .execute();
}

/** A manager's part in a league, for their account's export. It holds nothing that they could not see in the game. */
export async function exportMembership(db: Store, id: string, managerId: string): Promise<object> {
  const row = await db
    .selectFrom('league_members')
    .innerJoin('leagues', 'leagues.id', 'league_id')
    .selectAll('leagues')
    .select(['record', 'shortlist', 'notices'])
    .where('id', '=', id)
    .where('manager_id', '=', managerId)
    .executeTakeFirst();
  if (!row) return { id };
  const { league } = parseLeague(row);
  const entry = entryOf(league, managerId);
  const club = entry && (await findWorld(db, id))?.clubs.find((each) => each.id === entry.id);
  return {
    id,
    name: league.settings.name,
    status: league.status,
    organises: league.organiserId === managerId,
    record: JSON.parse(row.record),
    shortlist: JSON.parse(row.shortlist),
    notices: JSON.parse(row.notices),
    club: entry
      ? { id: entry.id, ...entry.identity, players: club?.players ?? [], estate: club?.estate ?? null }
      : null,
    plans: entry ? await plansOfClub(db, id, entry.id) : [],
  };
}
