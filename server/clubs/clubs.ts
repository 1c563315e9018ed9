import { randomInt } from 'node:crypto';
import type { Economy } from '../../shared/club/economy.ts';
import { type Holdings, startingAssets } from '../../shared/club/holdings.ts';
import { playerIdIn } from '../../shared/club/player-ids.ts';
import { STARTING_RATING } from '../../shared/club/rating.ts';
import { type RefusalError, refuse } from '../../shared/languages/refusal.ts';
import { generateIdentity } from '../../shared/squad/clubs.ts';
import { generateSquad } from '../../shared/squad/generate.ts';
import type { Club } from '../../shared/squad/identity.ts';
import { holdManager } from '../identity/managers.ts';
import { randomCode } from '../platform/crypto.ts';
import { isSqlite } from '../platform/store/dialect.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store, Tables } from '../platform/store/tables.ts';
import { readPlayers, replacePlayers, writePlayers } from './players.ts';

export type { Club };

export type ClubRow = Tables['clubs'];

type ClubParts = Partial<Club & Pick<Holdings, 'estate' | 'prospects'>>;

/** Short, because it begins the id of each of the club's players. */
const ID_LENGTH = 6;
const ID_RADIX = 36;

function newClubId(): string {
  return randomInt(ID_RADIX ** ID_LENGTH)
    .toString(ID_RADIX)
    .padStart(ID_LENGTH, '0');
}

/** Its players' ids are unique only within it, until it is stored. */
export function generateClub(seed: string): Club {
  return { identity: generateIdentity(seed), players: generateSquad(seed, STARTING_RATING) };
}

const insertRow = prepared((db, row: ClubRow) =>
  db
    .insertInto('clubs')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id'),
);

/** Resolves to its id. `managerId` is null for a club that is nobody's own. */
export async function insertClub(
  trx: Store,
  managerId: string | null,
  club: Club,
  economy: Economy,
  now: number,
): Promise<string> {
  const { id, seed, estate, prospects } = startingAssets(newClubId(), randomCode(), economy);
  const { rows } = await insertRow(trx, {
    id,
    seed,
    manager_id: managerId,
    created_at: now,
    identity: JSON.stringify(club.identity),
    estate: JSON.stringify(estate),
    prospects: JSON.stringify(prospects),
  });
  const idWasTaken = rows.length === 0;
  if (idWasTaken) return insertClub(trx, managerId, club, economy, now);
  const players = club.players.map((player) => ({ ...player, id: playerIdIn(id, player.id) }));
  await writePlayers(trx, id, players);
  return id;
}

export function noSuchClub(): RefusalError {
  return refuse('not-found.club');
}

/** The manager's own club. */
export function readClub(db: Store, managerId: string): Promise<ClubRow> {
  return db.selectFrom('clubs').selectAll().where('manager_id', '=', managerId).executeTakeFirstOrThrow(noSuchClub);
}

const lockRow = prepared((db, { id }: { id: string }) =>
  db
    .updateTable('clubs')
    .set(({ ref }) => ({ created_at: ref('created_at') }))
    .where('manager_id', '=', id)
    .returningAll(),
);

/**
 * Locks the manager's own club, and with it the club's players. It reads by a write that changes nothing, which is the
 * one way to lock a row that SQLite and PostgreSQL share.
 */
export async function lockClub(trx: Store, managerId: string): Promise<ClubRow | undefined> {
  // A deletion locks the manager and then the club, so the other order could deadlock. SQLite has one writer.
  if (!isSqlite(trx)) await holdManager(trx, managerId);
  return (await lockRow(trx, { id: managerId })).rows[0];
}

const updateRow = prepared((db, { id, ...columns }: { id: string } & Partial<ClubRow>) =>
  db.updateTable('clubs').set(columns).where('id', '=', id),
);

/** Whatever was worked out from the stored club must be written under `lockClub`. */
export async function writeClub(trx: Store, clubId: string, { players, ...parts }: ClubParts): Promise<void> {
  const columns = Object.entries(parts).map(([name, part]) => [name, JSON.stringify(part)]);
  if (columns.length > 0) await updateRow(trx, { id: clubId, ...Object.fromEntries(columns) });
  if (players) await replacePlayers(trx, clubId, players);
}

/** Changes the manager's own club. */
export async function updateClub(db: Store, managerId: string, parts: ClubParts): Promise<void> {
  await writeClub(db, (await readClub(db, managerId)).id, parts);
}

/** A copy of the manager's own club as it is now, for a match or a cup to keep. */
export async function clubOf(db: Store, managerId: string): Promise<Club> {
  const row = await readClub(db, managerId);
  const { players } = await readPlayers(db, row.id);
  // The club was deleted between the two reads.
  if (players.length === 0) throw noSuchClub();
  return { identity: JSON.parse(row.identity), players };
}
