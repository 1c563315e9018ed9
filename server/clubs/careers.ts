import { sql } from 'kysely';
import type { Careers } from '../../shared/club/careers.ts';
import { byId } from '../../shared/squad/by-id.ts';
import type { Player } from '../../shared/squad/player.ts';
import { prepared } from '../platform/store/prepared.ts';
import type { Store, Tables } from '../platform/store/tables.ts';

export function careersIn(rows: Pick<Tables['players'], 'id' | 'career'>[]): Careers {
  const careers: Careers = byId();
  for (const { id, career } of rows) if (career) careers[id] = JSON.parse(career);
  return careers;
}

const selectCareers = prepared((db, { clubId }: { clubId: string }) =>
  db.selectFrom('players').select(['id', 'name', 'career']).where('club_id', '=', clubId),
);

/** Every friendly ends with this, so it leaves the players' attributes unread. */
export async function readCareers(
  db: Store,
  clubId: string,
): Promise<{ players: Pick<Player, 'id' | 'name'>[]; careers: Careers }> {
  const { rows } = await selectCareers(db, { clubId });
  return { players: rows, careers: careersIn(rows) };
}

const updateCareers = prepared((db, { ids, texts }: { ids: string[]; texts: string[] }) => {
  const cases = ids.map((id, index) => sql`when ${id} then ${texts[index]}`);
  return db
    .updateTable('players')
    .set({ career: sql<string>`case id ${sql.join(cases, sql` `)} end` })
    .where('id', 'in', ids);
});

/** Other players keep theirs. */
export async function writeCareers(trx: Store, careers: Careers): Promise<void> {
  const ids = Object.keys(careers);
  if (ids.length > 0) await updateCareers(trx, { ids, texts: ids.map((id) => JSON.stringify(careers[id])) });
}
