import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import { refuse } from '../../../shared/languages/refusal.ts';
import type { Clock } from '../clock.ts';
import { derive, randomCode } from '../crypto.ts';
import type { Limits } from '../limits.ts';
import type { Store, Tables } from '../store/tables.ts';

/** About what each takes in the store, with all that belongs to it. */
export const STORED_BYTES = { club: 30_000, match: 15_000 };

/** How many matches may be running at once. A cup of 64 runs 32. */
export const MOST_RUNNING = { manager: 100, address: 500 };

/** A reservation counts for this long even if its match is not running, since it may be about to kick off. */
const STARTING_MS = 10_000;

/** Who asks for something to be stored or run, and from where. */
export interface Asker {
  manager: { id: string };
  address: string;
}

function isInUse(
  { or, exists, selectFrom }: ExpressionBuilder<Tables, 'reservations'>,
  date: number,
): ExpressionWrapper<Tables, 'reservations', SqlBool> {
  const match = selectFrom('matches').select('id').whereRef('matches.id', '=', 'reservations.subject');
  const cup = selectFrom('cups').select('id').whereRef('cups.id', '=', 'reservations.subject');
  return or([
    exists(
      match.where((row) =>
        row('due', '=', 1).or(row('reservations.reserved_at', '>', date - STARTING_MS).and('status', '=', 'lobby')),
      ),
    ),
    exists(cup.where('status', 'not in', ['finished', 'cancelled'])),
  ]);
}

/** Bounds what one manager, and one address, can make the server store and run. */
export class Quotas {
  constructor(
    private readonly limits: Limits,
    private readonly clock: Clock,
    private readonly secret: string,
  ) {}

  /** What is stored in place of an address, which never is. */
  keyOf(address: string): string {
    return derive(this.secret, 'address', address).slice(0, 24);
  }

  /** Counts bytes that are about to be stored. Deleting things gives none back: the count starts afresh each day. */
  async spendStorage(
    { manager, address }: { manager: Asker['manager'] | null; address: string },
    bytes: number,
  ): Promise<void> {
    await this.limits.spendAll(
      bytes,
      ['storageByAddress', address],
      ...(manager ? [['storage', manager.id] as const] : []),
    );
  }

  /** The same for a match's commands, which come too often to be counted across a cluster. */
  async spendCommand({ manager, address }: Asker, bytes: number): Promise<void> {
    await this.limits.spendAll(bytes, ['commandBytesByAddress', address], ['commandBytes', manager.id]);
  }

  /** Counts `matches` against the asker for as long as the match or cup `subject` runs. Call it in a transaction. */
  async reserve(trx: Store, { manager, address }: Asker, subject: string, matches: number): Promise<void> {
    if (!this.limits.enforced) return;
    const date = this.clock.date();
    const keys = { manager: manager.id, address: this.keyOf(address) };
    for (const by of ['manager', 'address'] as const) {
      const { running } = await trx
        .selectFrom('reservations')
        .select(({ fn }) => fn.sum('matches').as('running'))
        .where(by, '=', keys[by])
        .where('subject', '!=', subject)
        .where((row) => isInUse(row, date))
        .executeTakeFirstOrThrow();
      if (Number(running) + matches > MOST_RUNNING[by])
        throw refuse(`too-many-running.${by}`, { most: MOST_RUNNING[by] });
    }
    const row = { ...keys, subject, matches, reserved_at: date };
    await trx
      .insertInto('reservations')
      .values(row)
      .onConflict((conflict) => conflict.columns(['manager', 'subject']).doUpdateSet(row))
      .execute();
  }
}

export async function deleteUnusedReservations(db: Store, date: number): Promise<void> {
  await db
    .deleteFrom('reservations')
    .where((row) => row.not(isInUse(row, date)))
    .execute();
}

/** A deleted manager's reservations still count against their address, under a key that names nobody. */
export async function anonymizeReservations(trx: Store, managerId: string): Promise<void> {
  await trx.updateTable('reservations').set({ manager: randomCode() }).where('manager', '=', managerId).execute();
}
