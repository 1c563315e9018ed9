import { randomInt } from 'node:crypto';
import type { Kysely } from 'kysely';
import { key, required, TIME } from './columns.ts';
import { blankRows, statement } from './statement.ts';

const CLUBS_AT_ONCE = 50;
const PLAYERS_AT_ONCE = 50;
const PLAYER_COLUMNS = 9;
const ID_LENGTH = 6;
const ID_RADIX = 36;
/** The fields of a plan that hold a player's id, or a list of them. */
const ID_FIELDS = new Set(['players', 'corners', 'freeKicks', 'penalties', 'shootout', 'off', 'on']);

interface OldClub {
  manager_id: string;
  created_at: number;
  identity: string;
  players: string;
  careers: string;
  estate: string | null;
}

interface OldPlayer {
  id: string;
  name: string;
  number: number;
  age: number;
  positions: unknown;
  attributes: unknown;
}

type Database = Kysely<{
  old_clubs: OldClub;
  clubs: Record<string, unknown>;
  plans: { id: string; manager_id: string; plan: string };
}>;

async function createTables({ schema }: Database): Promise<void> {
  await schema.createTable('economies').addColumn('since', TIME, key).addColumn('economy', 'text', required).execute();
  await schema
    .createTable('clubs')
    .addColumn('id', 'text', key)
    .addColumn('manager_id', 'text', (column) => column.unique().references('user.id').onDelete('cascade'))
    .addColumn('created_at', TIME, required)
    .addColumn('seed', 'text', required)
    .addColumn('identity', 'text', required)
    .addColumn('estate', 'text')
    .addColumn('prospects', 'text')
    .execute();
  await schema
    .createTable('players')
    .addColumn('id', 'text', key)
    .addColumn('club_id', 'text', (column) => column.references('clubs.id').onDelete('cascade'))
    .addColumn('place', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('age', 'integer', required)
    .addColumn('positions', 'text', required)
    .addColumn('attributes', 'text', required)
    .addColumn('career', 'text')
    .execute();
}

/** In order, so that each row goes at the end of its index. */
function newIds(count: number): string[] {
  const ids = new Set<string>();
  while (ids.size < count) {
    const id = randomInt(ID_RADIX ** ID_LENGTH).toString(ID_RADIX);
    ids.add(id.padStart(ID_LENGTH, '0'));
  }
  return [...ids].sort();
}

/** Each in the order of the table's columns. */
function playerRows(club: OldClub & { id: string }): unknown[][] {
  const careers = JSON.parse(club.careers);
  return (JSON.parse(club.players) as OldPlayer[]).map(({ id, name, number, age, positions, attributes }, place) => {
    const [newId, career] = [`${club.id}-${id}`, careers[id] ? JSON.stringify(careers[id]) : null];
    return [newId, club.id, place, name, number, age, JSON.stringify(positions), JSON.stringify(attributes), career];
  });
}

const insertPlayer = statement(`insert into players values ${blankRows(1, PLAYER_COLUMNS)}`);
const insertPlayers = statement(`insert into players values ${blankRows(PLAYERS_AT_ONCE, PLAYER_COLUMNS)}`);

async function addPlayers(db: Database, rows: unknown[][]): Promise<void> {
  while (rows.length >= PLAYERS_AT_ONCE)
    await insertPlayers(db, ([] as unknown[]).concat(...rows.splice(0, PLAYERS_AT_ONCE)));
  for (const row of rows) await insertPlayer(db, row);
}

/** Other ids, such as those of an imported squad, stay as they are. */
function planWithNewIds(plan: string, club: OldClub & { id: string }): string {
  const own = new Set<unknown>((JSON.parse(club.players) as OldPlayer[]).map(({ id }) => id));
  const renamed = (id: unknown): unknown => (own.has(id) ? `${club.id}-${id}` : id);
  return JSON.stringify(JSON.parse(plan), (field, value) => {
    if (!ID_FIELDS.has(field)) return value;
    return Array.isArray(value) ? value.map(renamed) : renamed(value);
  });
}

async function moveClubs(db: Database, clubs: (OldClub & { id: string })[]): Promise<void> {
  // Prospects were drawn from the manager's id, and must stay who they are.
  const rows = clubs.map(({ players, careers, ...club }) => ({ ...club, seed: club.manager_id }));
  await db.insertInto('clubs').values(rows).execute();
  await addPlayers(db, clubs.flatMap(playerRows));
  const managers = clubs.map(({ manager_id }) => manager_id);
  const plans = await db.selectFrom('plans').selectAll().where('manager_id', 'in', managers).execute();
  for (const { id, manager_id, plan } of plans) {
    const updated = planWithNewIds(plan, clubs[managers.indexOf(manager_id)]);
    await db.updateTable('plans').set({ plan: updated }).where('id', '=', id).execute();
  }
}

/**
 * Gives each club an id, and each player a row whose id is his club's, a dash and his old one. Matches and cups keep
 * their own copies of squads, with the plans that go with them, so those stay as they are.
 */
export async function up(db: Database): Promise<void> {
  await db.schema.alterTable('clubs').renameTo('old_clubs').execute();
  await createTables(db);
  const ids = newIds((await db.selectFrom('old_clubs').select('manager_id').execute()).length).values();
  for (let last = ''; ; ) {
    const page = await db
      .selectFrom('old_clubs')
      .selectAll()
      .where('manager_id', '>', last)
      .orderBy('manager_id')
      .limit(CLUBS_AT_ONCE)
      .execute();
    if (page.length === 0) break;
    last = page[page.length - 1].manager_id;
    await moveClubs(
      db,
      page.map((club) => ({ ...club, id: ids.next().value as string })),
    );
  }
  await db.schema.createIndex('players_by_club').on('players').column('club_id').execute();
  await db.schema.dropTable('old_clubs').execute();
}
