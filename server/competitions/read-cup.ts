import { sql } from 'kysely';
import type { Cup } from '../../shared/cup/cup.ts';
import type { Progress } from '../../shared/cup/entries.ts';
import type { CupFixture } from '../../shared/cup/fixture.ts';
import type { Form } from '../../shared/cup/form.ts';
import { type RefusalError, refuse } from '../../shared/languages/refusal.ts';
import type { CupCard } from '../../shared/protocol/cups.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { Plan } from '../../shared/protocol/tactics.ts';
import type { Player } from '../../shared/squad/player.ts';
import { managerNamed } from '../matches/storage/read.ts';
import type { CupRow } from '../platform/store/cup-tables.ts';
import type { Store } from '../platform/store/tables.ts';
import { parseForm } from './stored-form.ts';

const CUPS_LISTED = 50;

export interface StoredCup extends Omit<CupRow, 'cup'> {
  cup: Cup;
}

export interface CupSquad {
  players: Player[];
  plan: Plan | null;
  form: Form;
}

export function noSuchCup(): RefusalError {
  return refuse('not-found.cup');
}

export async function readCup(db: Store, id: string): Promise<StoredCup> {
  const row = await db.selectFrom('cups').selectAll().where('id', '=', id).executeTakeFirstOrThrow(noSuchCup);
  return { ...row, cup: JSON.parse(row.cup) };
}

export async function findCup(db: Store, id: string): Promise<Cup | null> {
  const row = await db.selectFrom('cups').select('cup').where('id', '=', id).executeTakeFirst();
  return row ? JSON.parse(row.cup) : null;
}

/** By round and slot. All of them, unless the first and last rounds are given. */
export async function readFixtures(db: Store, id: string, rounds?: [number, number]): Promise<CupFixture[]> {
  // Joined by the database, since a long league's thousands of rows cost far more to transfer than to read.
  const all = db
    .selectFrom('cup_fixtures')
    .select(sql<string | null>`string_agg(fixture, ',' order by round, slot)`.as('joined'))
    .where('cup_id', '=', id);
  const wanted = rounds ? all.where('round', '>=', rounds[0]).where('round', '<=', rounds[1]) : all;
  return JSON.parse(`[${(await wanted.executeTakeFirstOrThrow()).joined ?? ''}]`);
}

export async function readSquad(db: Store, id: string, entrant: string): Promise<CupSquad | null> {
  const row = await db
    .selectFrom('cup_squads')
    .select(['players', 'plan', 'form'])
    .where('cup_id', '=', id)
    .where('entrant_id', '=', entrant)
    .executeTakeFirst();
  if (!row) return null;
  return { players: JSON.parse(row.players), plan: JSON.parse(row.plan ?? 'null'), form: parseForm(row.form) };
}

/** By entrant, with the size of each squad. */
export async function readForms(db: Store, id: string): Promise<Map<string, { form: Form; size: number }>> {
  const rows = await db
    .selectFrom('cup_squads')
    .select(['entrant_id', 'form', 'size'])
    .where('cup_id', '=', id)
    .orderBy('entrant_id')
    .execute();
  return new Map(rows.map(({ entrant_id, form, size }) => [entrant_id, { form: parseForm(form), size }]));
}

export async function readPool(db: Store, id: string): Promise<Player[]> {
  const row = await db.selectFrom('cup_pools').select('players').where('cup_id', '=', id).executeTakeFirst();
  return row ? JSON.parse(row.players) : [];
}

/** The host, the entered managers, and all who have managed a club since the start. The cup is on their lists. */
export function memberIdsOf({ hostId, entrants, appointments }: Cup): string[] {
  return [...new Set([hostId, ...[...entrants, ...appointments].flatMap(({ managerId }) => managerId ?? [])])];
}

/** Everyone whom the cup names, by id, as they are called now. */
export async function readManagers(db: Store, cup: Cup): Promise<Map<string | null, Manager>> {
  const logged = cup.log.flatMap(({ by, event }) => [by, 'managerId' in event ? event.managerId : null]);
  const ids = [...new Set([...memberIdsOf(cup), ...cup.barred, ...logged.flatMap((id) => id ?? [])])];
  const users = await db.selectFrom('user').select(['id', 'name']).where('id', 'in', ids).execute();
  const names = new Map(users.map(({ id, name }) => [id, name]));
  return new Map(ids.map((id) => [id, managerNamed(id, names.get(id) ?? null) as Manager]));
}

export async function readProgress(db: Store, id: string, { round }: Cup): Promise<Progress> {
  const fixtures = await readFixtures(db, id);
  const open = fixtures.flatMap((fixture) => (fixture.round === round && fixture.matchId) || []);
  const live = db.selectFrom('matches').select('id').where('id', 'in', open).where('status', '=', 'live');
  return { fixtures, liveMatchIds: open.length > 0 ? (await live.execute()).map((match) => match.id) : [] };
}

/** Newest first. */
export async function cupsOf(db: Store, managerId: string): Promise<CupCard[]> {
  const latest = db
    .selectFrom('cup_members')
    .innerJoin('cups', 'cups.id', 'cup_members.cup_id')
    .select('id')
    .where('manager_id', '=', managerId)
    .orderBy('created_at', 'desc')
    .limit(CUPS_LISTED);
  const rows = await db
    .selectFrom('cups')
    .select(['id', 'created_at', 'cup'])
    .where('id', 'in', latest)
    .orderBy('created_at', 'desc')
    .execute();
  return rows.map((row) => {
    const { settings, status, entrants, podium }: Cup = JSON.parse(row.cup);
    const { name, format, size } = settings;
    const champion = entrants.find(({ id }) => id === podium[0])?.club ?? null;
    return { id: row.id, name, status, format, size, createdAt: row.created_at, champion };
  });
}
