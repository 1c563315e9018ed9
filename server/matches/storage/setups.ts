import { sql } from 'kysely';
import { type Packed, pack, unpack } from '../../platform/store/packing.ts';
import { prepared } from '../../platform/store/prepared.ts';
import type { Store, Tables } from '../../platform/store/tables.ts';
import type { Fixture } from '../rules/fixture.ts';

/** The part of a fixture that no list of matches needs. */
export type StoredSetup = Pick<Fixture, 'teams' | 'seed' | 'engineVersion' | 'tuningHash'>;

const SMALL_COLUMNS = ['seed', 'engine_version', 'tuning_hash'] as const;

const upsertSetup = prepared((db, { match_id, ...columns }: Tables['setups']) =>
  db
    .insertInto('setups')
    .values({ match_id, ...columns })
    .onConflict((conflict) =>
      conflict.column('match_id').doUpdateSet(({ ref }) => ({
        seed: ref('excluded.seed'),
        engine_version: ref('excluded.engine_version'),
        tuning_hash: ref('excluded.tuning_hash'),
        teams: ref('excluded.teams'),
      })),
    ),
);

/** One statement for both tables, since the row may be moving from one to the other. */
const selectSetup = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('setups')
    .select([...SMALL_COLUMNS, sql<Packed | null>`teams`.as('packed'), sql<string>`''`.as('json')])
    .where('match_id', '=', id)
    .unionAll(
      db
        .selectFrom('json_setups')
        .select([...SMALL_COLUMNS, sql<Packed | null>`null`.as('packed'), 'teams as json'])
        .where('match_id', '=', id),
    ),
);

export async function writeSetup(trx: Store, fixture: Fixture): Promise<void> {
  await upsertSetup(trx, {
    match_id: fixture.id,
    seed: fixture.seed,
    engine_version: fixture.engineVersion,
    tuning_hash: fixture.tuningHash,
    teams: pack(fixture.teams),
  });
}

/** The setup is large, and a kick-off with no change of team need not write it again. */
export function hasSameSetup(one: StoredSetup, other: StoredSetup): boolean {
  const sameEngine = one.engineVersion === other.engineVersion && one.tuningHash === other.tuningHash;
  return sameEngine && one.seed === other.seed && one.teams.every((team, side) => team === other.teams[side]);
}

export async function readSetup(db: Store, id: string): Promise<StoredSetup | null> {
  const { rows } = await selectSetup(db, { id });
  // An old lobby that has changed since the upgrade is in both tables, and the packed row is the later.
  const row = rows.find(({ packed }) => packed) ?? rows.at(0);
  if (!row) return null;
  const teams: StoredSetup['teams'] = row.packed ? unpack(row.packed) : JSON.parse(row.json);
  return { teams, seed: row.seed, engineVersion: row.engine_version, tuningHash: row.tuning_hash };
}
