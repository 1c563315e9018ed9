import { DAY_MS } from '../../../shared/durations.ts';
import { type RefusalError, refuse } from '../../../shared/languages/refusal.ts';
import type { Store } from '../../platform/store/tables.ts';
import type { CallOff } from '../rules/match-state.ts';

/** How long a link goes on saying why its match is gone. */
const KEPT_MS = 90 * DAY_MS;

/** Call it in the transaction that deletes the match. */
export async function recordCallOff(trx: Store, id: string, callOff: CallOff): Promise<void> {
  const { cause, managerId, challengerId = null, at } = callOff;
  await trx
    .deleteFrom('call_offs')
    .where('at', '<', at - KEPT_MS)
    .execute();
  await trx
    .insertInto('call_offs')
    .values({ match_id: id, manager_id: managerId, challenger_id: challengerId, cause, at })
    .execute();
}

/** What to tell somebody who asks for a match that was called off. Null for any other id. */
export async function callOffRefusal(db: Store, id: string): Promise<RefusalError | null> {
  const row = await db
    .selectFrom('call_offs')
    .leftJoin('user', 'user.id', 'manager_id')
    .select(['cause', 'name'])
    .where('match_id', '=', id)
    .executeTakeFirst();
  if (!row) return null;
  const { cause, name } = row;
  if (cause === 'search-ended' || cause === 'paired') return refuse(`not-found.${cause}`);
  if (name === null) return refuse('not-found.called-off');
  return refuse(cause === 'left' || cause === 'declined' ? `not-found.${cause}` : 'not-found.called-off-by', { name });
}

/** When a manager last declined this challenger, if that was after `since`. */
export async function declinedAt(
  db: Store,
  managerId: string,
  challengerId: string,
  since: number,
): Promise<number | null> {
  const row = await db
    .selectFrom('call_offs')
    .select('at')
    .where('at', '>', since)
    .where('manager_id', '=', managerId)
    .where('challenger_id', '=', challengerId)
    .orderBy('at', 'desc')
    .executeTakeFirst();
  return row?.at ?? null;
}
