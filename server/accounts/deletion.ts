import { refuse } from '../../shared/languages/refusal.ts';
import { removeFromLeagues, removeFromLeaguesInPieces } from '../competitions/leagues/end-league.ts';
import { removeFromCups, removeFromEndedCups } from '../competitions/remove-manager.ts';
import { findLogin } from '../identity/logins.ts';
import { markWithdrawal } from '../identity/tokens.ts';
import { scheduleJob } from '../platform/jobs/schedule.ts';
import { anonymizeReservations } from '../platform/quotas/quotas.ts';
import { isSqlite } from '../platform/store/dialect.ts';
import { emptyLog, rewriteTable } from '../platform/store/erasure.ts';
import type { Store } from '../platform/store/tables.ts';
import { createYield, type Yield } from '../platform/yield.ts';
import { deleteUnseenOf } from './home/unseen.ts';
import { LEFTOVERS_JOB } from './leftovers.ts';

/** Someone who deletes their own account must not walk out on an opponent. A league's match never counts on them. */
export async function checkNotPlaying(db: Store, managerId: string): Promise<void> {
  const live = await db
    .selectFrom('matches')
    .select('id')
    .where('status', '=', 'live')
    .where((column) => column('home_id', '=', managerId).or('away_id', '=', managerId))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('league_matches').select('match_id').whereRef('match_id', '=', 'matches.id'))),
    )
    .limit(1)
    .executeTakeFirst();
  if (live) throw refuse('playing');
}

/**
 * The manager leaves every cup and league, and their club, trophies, plans, chat, login and tokens go with their row. It needs
 * only the database: a job has a server deal with their matches. False if there is no such manager.
 *
 * Leagues and ended cups go first, in pieces. If that is interrupted, the account is still there to be deleted again.
 */
export async function deleteAccount(
  db: Store,
  managerId: string,
  now: number,
  yieldTurn: Yield = createYield(),
): Promise<boolean> {
  await removeFromEndedCups(db, managerId, now, yieldTurn);
  await removeFromLeaguesInPieces(db, managerId, now, yieldTurn);
  const deleted = await db.transaction().execute(async (trx) => {
    // Locked first, so that nothing can be added in the manager's name between here and the end.
    const user = await trx
      .selectFrom('user')
      .select('id')
      .where('id', '=', managerId)
      .$if(!isSqlite(trx), (query) => query.forUpdate())
      .executeTakeFirst();
    if (!user) return false;
    const login = await findLogin(trx, 'manager_id', managerId);
    await removeFromCups(trx, managerId, now);
    await removeFromLeagues(trx, managerId, now);
    await deleteUnseenOf(trx, managerId);
    await anonymizeReservations(trx, managerId);
    await trx.deleteFrom('user').where('id', '=', managerId).execute();
    if (login) await rewriteTable(trx, 'logins');
    await scheduleJob(trx, { kind: LEFTOVERS_JOB, subject: managerId }, now);
    await markWithdrawal(trx);
    return true;
  });
  await emptyLog(db);
  return deleted;
}
