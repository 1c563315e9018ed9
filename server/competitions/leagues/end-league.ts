import { sql } from 'kysely';
import { checkOpen } from '../../../shared/league/organising/league.ts';
import { close, leave } from '../../../shared/league/organising/members.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { Yield } from '../../platform/yield.ts';
import { changeLeague, lockLeague } from './change-league.ts';
import { deleteOldMatchesSoon } from './old-matches.ts';

/** The tables that grow with a league's age, and how many rows of each take a few milliseconds to delete. */
const HISTORY = [
  { table: 'league_news', key: 'seq', batch: 1000 },
  { table: 'league_seasons', key: 'season', batch: 2 },
  { table: 'league_retired', key: 'player_id', batch: 250 },
];

/** For the server's operator. Matches under way are finished. `at` is the date. */
export function closeLeague(trx: Store, id: string, at: number): Promise<void> {
  return changeLeague(trx, id, at, (locked) => {
    checkOpen(locked.league);
    locked.league = close(locked.league, { by: null, at }, 'operator');
  });
}

async function deleteLeague(trx: Store, id: string): Promise<void> {
  await trx.deleteFrom('leagues').where('id', '=', id).execute();
  await deleteOldMatchesSoon(trx, id);
}

/** Only for a closed league, which nobody can join meanwhile. */
async function deleteHistory(db: Store, id: string, yieldTurn: Yield): Promise<void> {
  for (const { table, key, batch } of HISTORY) {
    const rows = sql`from ${sql.table(table)} where league_id = ${id}`;
    const deletion = sql`delete ${rows} and ${sql.ref(key)} in (select ${sql.ref(key)} ${rows} limit ${batch})`;
    do await yieldTurn();
    while (Number((await deletion.execute(db)).numAffectedRows) === batch);
  }
}

/** In one order, so that two deletions cannot each hold a league that the other needs. */
async function leagueIdsOf(db: Store, managerId: string): Promise<string[]> {
  const members = db.selectFrom('league_members').select('league_id').where('manager_id', '=', managerId);
  return (await members.orderBy('league_id').execute()).map(({ league_id }) => league_id);
}

async function hasOtherMembers(trx: Store, id: string, managerId: string): Promise<boolean> {
  const members = trx.selectFrom('league_members').select('manager_id').where('league_id', '=', id);
  return (await members.where('manager_id', '!=', managerId).limit(1).execute()).length > 0;
}

async function removeFromLeague(trx: Store, id: string, managerId: string, at: number): Promise<void> {
  const locked = await lockLeague(trx, id, at);
  if (!locked) return;
  if (!(await hasOtherMembers(trx, id, managerId))) return deleteLeague(trx, id);
  // A new object, so that the revision rises and open pages drop the name even if the manager had left already.
  locked.league = { ...leave(locked.league, { by: managerId, at }) };
  await locked.save();
}

/** False if anyone else has been in it. */
async function closeIfUnshared(trx: Store, id: string, managerId: string, at: number): Promise<boolean> {
  const locked = await lockLeague(trx, id, at);
  if (!locked || (await hasOtherMembers(trx, id, managerId))) return false;
  locked.league = close(locked.league, { by: null, at }, 'nobody-left');
  await locked.save();
  return true;
}

/**
 * Takes a manager out of all their leagues, and deletes any that nobody else has been in. Call it in the transaction
 * that deletes the account, before the account's row goes. `at` is the date.
 */
export async function removeFromLeagues(trx: Store, managerId: string, at: number): Promise<void> {
  for (const id of await leagueIdsOf(trx, managerId)) await removeFromLeague(trx, id, managerId, at);
}

/** The same in many short transactions, so that little is left for the one that deletes the account. */
export async function removeFromLeaguesInPieces(
  db: Store,
  managerId: string,
  at: number,
  yieldTurn: Yield,
): Promise<void> {
  for (const id of await leagueIdsOf(db, managerId)) {
    await yieldTurn();
    if (await db.transaction().execute((trx) => closeIfUnshared(trx, id, managerId, at)))
      await deleteHistory(db, id, yieldTurn);
    await db.transaction().execute((trx) => removeFromLeague(trx, id, managerId, at));
  }
}

/** Those that were made before `madeBefore`, and never had a season. */
export async function deleteUnstartedLeagues(db: Store, madeBefore: number): Promise<void> {
  await db
    .deleteFrom('leagues')
    .where('status', 'in', ['lobby', 'closed'])
    .where('created_at', '<', madeBefore)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('league_worlds').select('league_id').whereRef('league_id', '=', 'leagues.id'))),
    )
    .execute();
}
