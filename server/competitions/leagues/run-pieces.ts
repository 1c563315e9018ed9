import { sql } from 'kysely';
import type { Pieces } from '../../../shared/league/pieces.ts';
import type { Store } from '../../platform/store/tables.ts';

/** For long work inside a transaction. Either store lets the event loop turn at a statement, so one follows each piece. */
export async function runPieces<Result>(trx: Store, pieces: Pieces<Result>): Promise<Result> {
  for (;;) {
    const next = pieces.next();
    if (next.done) return next.value;
    await sql`select 1`.execute(trx);
  }
}
