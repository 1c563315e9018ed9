import { isOver } from '../../shared/cup/cup.ts';
import { leaveForGood } from '../../shared/cup/leaving.ts';
import { RefusalError } from '../../shared/languages/refusal.ts';
import { isPerson } from '../../shared/protocol/bot-id.ts';
import type { CupRow } from '../platform/store/cup-tables.ts';
import type { Store } from '../platform/store/tables.ts';
import type { Yield } from '../platform/yield.ts';
import { deleteCup } from './end-cup.ts';
import { changeCup } from './write-cup.ts';

const CUPS_AT_ONCE = 10;

async function removeFromCup(trx: Store, id: string, managerId: string, at: number): Promise<void> {
  let others: string[] = [];
  await changeCup(trx, { id }, async (cup) => {
    const rows = await trx.selectFrom('cup_members').select('manager_id').where('cup_id', '=', id).execute();
    others = rows.map((row) => row.manager_id).filter((each) => each !== managerId);
    return leaveForGood(cup, managerId, at, (heir) => others.includes(heir) && isPerson(heir));
  }).catch((error) => {
    // The cup was deleted while this waited for its row, so there is nothing to leave.
    if (!(error instanceof RefusalError && error.refusal.reason === 'not-found.cup')) throw error;
  });
  if (others.length === 0) await deleteCup(trx, id);
}

/** In one order, so that two deletions cannot each hold a cup that the other needs. */
function cupsWith(db: Store, managerId: string): Promise<Pick<CupRow, 'id' | 'status'>[]> {
  const cups = db.selectFrom('cup_members').innerJoin('cups', 'id', 'cup_id').select(['id', 'status']);
  return cups.where('manager_id', '=', managerId).orderBy('id').execute();
}

/**
 * Takes a manager out of all their cups. Call it in the transaction that deletes the account, before the account's
 * row goes. Each cup's owner, in whichever process, finds the change within a second. `at` is the date.
 */
export async function removeFromCups(trx: Store, managerId: string, at: number): Promise<void> {
  for (const { id } of await cupsWith(trx, managerId)) await removeFromCup(trx, id, managerId, at);
}

/** Only these have no limit to their number. Nobody can enter one again, so they can go before the account does. */
export async function removeFromEndedCups(db: Store, managerId: string, at: number, yieldTurn: Yield): Promise<void> {
  const ended = (await cupsWith(db, managerId)).filter(isOver).map(({ id }) => id);
  for (let from = 0; from < ended.length; from += CUPS_AT_ONCE) {
    const ids = ended.slice(from, from + CUPS_AT_ONCE);
    await yieldTurn();
    await db.transaction().execute(async (trx) => {
      for (const id of ids) await removeFromCup(trx, id, managerId, at);
      await trx.deleteFrom('cup_members').where('manager_id', '=', managerId).where('cup_id', 'in', ids).execute();
    });
  }
}
