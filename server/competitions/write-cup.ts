import type { Cup } from '../../shared/cup/cup.ts';
import type { CupFixture } from '../../shared/cup/fixture.ts';
import { dueAt } from '../../shared/cup/timetable.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import type { Player } from '../../shared/squad/player.ts';
import { REMINDER_MS } from '../notifications/notification.ts';
import { scheduleJob } from '../platform/jobs/schedule.ts';
import type { CupRow, CupTables } from '../platform/store/cup-tables.ts';
import type { Store } from '../platform/store/tables.ts';
import { memberIdsOf, noSuchCup } from './read-cup.ts';

/** A few milliseconds' work, and well below either database's limit on parameters. */
const ROWS_PER_INSERT = 500;

/** A cup, and for its owner's own writes the epoch under which it is held. */
export interface CupClaim {
  id: string;
  epoch?: number;
}

/** The job that gives a cup an owner at its set time. Until then it costs no timer and no memory. */
export const START_JOB = 'cup-start';
export const CUP_REMINDER_JOB = 'cup-reminder';

function columnsOf(cup: Cup): Pick<CupRow, 'status' | 'due' | 'cup'> {
  const due = cup.roundOpen || cup.hasMatchesToStop || (dueAt(cup) !== null && setTimeOf(cup) === null);
  return { status: cup.status, due: Number(due), cup: JSON.stringify(cup) };
}

/** When the cup or its next round is to start, if that time is all that it waits for. */
export function setTimeOf(cup: Cup): number | null {
  return cup.status !== 'draft' && dueAt(cup) !== null ? cup.startAt : null;
}

async function updateCup(trx: Store, id: string, cup: Cup): Promise<void> {
  await trx.updateTable('cups').set(columnsOf(cup)).where('id', '=', id).execute();
  const startAt = setTimeOf(cup);
  if (startAt !== null) await scheduleJob(trx, { kind: START_JOB, subject: id }, startAt);
}

async function scheduleReminder(trx: Store, id: string, before: Cup, after: Cup): Promise<void> {
  const startAt = setTimeOf(after);
  if (startAt === null || startAt === setTimeOf(before)) return;
  await scheduleJob(trx, { kind: CUP_REMINDER_JOB, subject: id }, startAt - REMINDER_MS);
}

/** A manager who leaves takes their squad with them before the start, and their plan after it. */
async function clearAfterLeavers(trx: Store, id: string, before: Cup, after: Cup): Promise<void> {
  const kept = new Map(after.entrants.map((entrant) => [entrant.id, entrant.managerId]));
  const changed = before.entrants.filter((each) => each.managerId !== kept.get(each.id)).map((each) => each.id);
  if (changed.length === 0) return;
  if (before.status === 'lobby') {
    await trx.deleteFrom('cup_squads').where('cup_id', '=', id).where('entrant_id', 'in', changed).execute();
  } else {
    await trx
      .updateTable('cup_squads')
      .set({ plan: null })
      .where('cup_id', '=', id)
      .where('entrant_id', 'in', changed)
      .execute();
  }
}

/** Rows that stay are left alone, so that no other member's account is locked while it is being deleted. */
async function writeMembers(
  trx: Store,
  id: string,
  before: readonly string[],
  after: readonly string[],
): Promise<void> {
  const gone = before.filter((managerId) => !after.includes(managerId));
  const rows = after.filter((each) => !before.includes(each)).map((manager_id) => ({ cup_id: id, manager_id }));
  if (gone.length > 0) {
    await trx.deleteFrom('cup_members').where('cup_id', '=', id).where('manager_id', 'in', gone).execute();
  }
  if (rows.length > 0) await trx.insertInto('cup_members').values(rows).execute();
}

export async function insertCup(trx: Store, id: string, cup: Cup, now: number): Promise<void> {
  await trx
    .insertInto('cups')
    .values({ id, created_at: now, epoch: 0, revision: 0, ...columnsOf(cup) })
    .execute();
  await writeMembers(trx, id, [], memberIdsOf(cup));
}

/**
 * Every change to a cup goes through here, inside a transaction. The first statement locks the cup's row, so
 * changes take turns even between processes, and each sees all that came before it.
 */
export async function changeCup(trx: Store, claim: CupClaim, change: (cup: Cup) => Cup | Promise<Cup>): Promise<Cup> {
  const row = await trx
    .updateTable('cups')
    .set((column) => ({ revision: column('revision', '+', 1) }))
    .where('id', '=', claim.id)
    .returning(['cup', 'epoch'])
    .executeTakeFirstOrThrow(noSuchCup);
  if (claim.epoch !== undefined && claim.epoch !== row.epoch) throw refuse('unavailable.store');
  const before: Cup = JSON.parse(row.cup);
  const after = await change(before);
  if (after === before) return after;
  await updateCup(trx, claim.id, after);
  await scheduleReminder(trx, claim.id, before, after);
  await clearAfterLeavers(trx, claim.id, before, after);
  await writeMembers(trx, claim.id, memberIdsOf(before), memberIdsOf(after));
  return after;
}

export async function writeFixtures(trx: Store, id: string, fixtures: readonly CupFixture[]): Promise<void> {
  const rows = fixtures.map((each) => ({
    cup_id: id,
    round: each.round,
    slot: each.slot,
    fixture: JSON.stringify(each),
  }));
  for (let first = 0; first < rows.length; first += ROWS_PER_INSERT) {
    await trx
      .insertInto('cup_fixtures')
      .values(rows.slice(first, first + ROWS_PER_INSERT))
      .onConflict((conflict) =>
        conflict.columns(['cup_id', 'round', 'slot']).doUpdateSet(({ ref }) => ({ fixture: ref('excluded.fixture') })),
      )
      .execute();
  }
}

export type StoredSquad = Pick<CupTables['cup_squads'], 'players' | 'size'>;

export function storedSquadOf(players: readonly Player[]): StoredSquad {
  return { players: JSON.stringify(players), size: players.length };
}

/** By entrant, in one statement. */
export async function writeSquads(trx: Store, id: string, squads: Iterable<[string, StoredSquad]>): Promise<void> {
  await trx
    .insertInto('cup_squads')
    .values(Array.from(squads, ([entrant_id, squad]) => ({ cup_id: id, entrant_id, form: '{}', ...squad })))
    .onConflict((conflict) =>
      conflict
        .columns(['cup_id', 'entrant_id'])
        .doUpdateSet(({ ref }) => ({ players: ref('excluded.players'), size: ref('excluded.size') })),
    )
    .execute();
}

export async function writePool(trx: Store, id: string, pool: readonly Player[]): Promise<void> {
  const players = JSON.stringify(pool);
  await trx
    .insertInto('cup_pools')
    .values({ cup_id: id, players })
    .onConflict((conflict) => conflict.column('cup_id').doUpdateSet({ players }))
    .execute();
}
