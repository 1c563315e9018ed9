import type { Logger } from 'pino';
import { DAY_MS, HOUR_MS } from '../../shared/durations.ts';
import { RefusalError } from '../../shared/languages/refusal.ts';
import { LOBBY_KEPT_MS } from '../../shared/protocol/limits.ts';
import { deleteUnstartedLeagues } from '../competitions/leagues/end-league.ts';
import { deleteUnusedTokens } from '../identity/tokens.ts';
import type { MatchCalls } from '../matches/match-calls.ts';
import { deleteAcceptedChallenges } from '../matchmaking/challenges.ts';
import { deleteExpiredNotifications } from '../notifications/queue.ts';
import { deleteUnusedLeases } from '../ownership/claims.ts';
import type { OwnerCall } from '../ownership/peer-calls.ts';
import type { Clock } from '../platform/clock.ts';
import { deleteUnusedReservations } from '../platform/quotas/quotas.ts';
import { vacuumTable } from '../platform/store/erasure.ts';
import { isOutage } from '../platform/store/outage.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Yield } from '../platform/yield.ts';
import { deleteOldUnseen } from './home/unseen.ts';

export const CLEAN_UP_MS = HOUR_MS;
/** How long a lobby that never starts is kept. */
const LOBBY_MS = { matches: LOBBY_KEPT_MS, cups: 30 * DAY_MS, leagues: 30 * DAY_MS };

export interface CleanUpDeps {
  db: Store;
  clock: Clock;
  yieldTurn: Yield;
  log: Logger;
  deleteIfUnused: { matches: MatchCalls['deleteIfUnused']; cups: OwnerCall<[], void> };
}

/** Deletes what nobody can reach any more, and lobbies that were given up. A lobby's owner knows if it is open. */
export async function cleanUp({ db, clock, yieldTurn, log, deleteIfUnused }: CleanUpDeps): Promise<void> {
  for (const table of ['matches', 'cups'] as const) {
    const lobbies = await db
      .selectFrom(table)
      .select('id')
      .where('status', '=', 'lobby')
      .where('due', '=', 0)
      .where('created_at', '<', clock.date() - LOBBY_MS[table])
      .execute();
    for (const { id } of lobbies) {
      await deleteIfUnused[table].run(id).catch((err) => {
        if (isOutage(err)) throw err;
        // One that is damaged or out of reach, such as a newer engine's, is tried again next time.
        if (!(err instanceof RefusalError)) log.error({ err, table, id }, 'An unused lobby cannot be deleted');
      });
      await yieldTurn();
    }
  }
  await deleteUnstartedLeagues(db, clock.date() - LOBBY_MS.leagues);
  await db.deleteFrom('carry_codes').where('expires_at', '<', clock.date()).execute();
  await deleteAcceptedChallenges(db);
  await deleteOldUnseen(db, clock.date());
  await deleteUnusedTokens(db, clock.date());
  await deleteExpiredNotifications(db, clock.date());
  await deleteUnusedReservations(db, clock.date());
  await deleteUnusedLeases(db, clock.date() - LOBBY_MS.matches);
  await vacuumTable(db, 'logins');
}
