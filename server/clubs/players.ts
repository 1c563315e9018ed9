import type { Insertable } from 'kysely';
import type { Careers } from '../../shared/club/careers.ts';
import type { Player } from '../../shared/squad/player.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store, Tables } from '../platform/store/tables.ts';
import { careersIn } from './careers.ts';

type PlayerRow = Tables['players'];

export interface Squad {
  players: Player[];
  careers: Careers;
}

function playerFrom({ id, name, number, age, positions, attributes }: PlayerRow): Player {
  return { id, name, number, positions: JSON.parse(positions), age, attributes: JSON.parse(attributes) };
}

function rowsFor(clubId: string, players: Player[]): Omit<PlayerRow, 'career'>[] {
  return players.map(({ id, name, number, age, positions, attributes }, place) => ({
    id,
    club_id: clubId,
    place,
    name,
    number,
    age,
    positions: JSON.stringify(positions),
    attributes: JSON.stringify(attributes),
  }));
}

const selectSquad = prepared((db, { clubId }: { clubId: string }) =>
  db.selectFrom('players').selectAll().where('club_id', '=', clubId).orderBy('place'),
);

export async function readPlayers(db: Store, clubId: string): Promise<Squad> {
  const { rows } = await selectSquad(db, { clubId });
  return { players: rows.map(playerFrom), careers: careersIn(rows) };
}

const COLUMNS = ['id', 'club_id', 'place', 'name', 'number', 'age', 'positions', 'attributes'] as const;

/** `cells` has each row's columns in turn, since a prepared query takes only flat lists. */
const upsertRows = prepared((db, { cells }: { cells: unknown[] }) => {
  const rows = Array.from({ length: cells.length / COLUMNS.length }, (_, row) =>
    Object.fromEntries(COLUMNS.map((name, column) => [name, cells[row * COLUMNS.length + column]])),
  );
  return db
    .insertInto('players')
    .values(rows as Insertable<PlayerRow>[])
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(({ ref }) => Object.fromEntries(COLUMNS.slice(1).map((name) => [name, ref(`excluded.${name}`)]))),
    );
});

/** Adds the players who are new, and updates the others. A player keeps his career, from any club. */
export async function writePlayers(trx: Store, clubId: string, players: Player[]): Promise<void> {
  const cells = rowsFor(clubId, players).flatMap((row) => COLUMNS.map((name) => row[name]));
  await upsertRows(trx, { cells });
}

/** Makes these the club's players. Any other is deleted, with his career. */
export async function replacePlayers(trx: Store, clubId: string, players: Player[]): Promise<void> {
  const ids = players.map(({ id }) => id);
  await trx.deleteFrom('players').where('club_id', '=', clubId).where('id', 'not in', ids).execute();
  await writePlayers(trx, clubId, players);
}
