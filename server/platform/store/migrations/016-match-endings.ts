import { type Kysely, sql } from 'kysely';

interface Tables {
  matches: { id: string; ending: string | null };
  cup_fixtures: { cup_id: string; round: number; slot: number; fixture: string };
}

async function copyToCupResults(db: Kysely<Tables>): Promise<void> {
  const rows = await db.selectFrom('matches').select(['id', 'ending']).where('ending', 'is not', null).execute();
  const endings = new Map(rows.map(({ id, ending }) => [id, ending]));
  for (const { fixture: stored, ...key } of await db.selectFrom('cup_fixtures').selectAll().execute()) {
    const fixture: { matchId: string; result?: object } = JSON.parse(stored);
    const ending = endings.get(fixture.matchId);
    if (!fixture.result || !ending) continue;
    await db
      .updateTable('cup_fixtures')
      .set({ fixture: JSON.stringify({ ...fixture, result: { ...fixture.result, ending } }) })
      .where((columns) => columns.and(key))
      .execute();
  }
}

/** Stores how each match ended, and lets a head-to-head tell a second leg's own result from the tie's. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('matches').addColumn('ending', 'text').execute();
  // A quote inside a JSON string is escaped, so no name can match these patterns.
  await sql`update matches set ending = (
      select case
        when record like '%"awarded":{"reason":"conceded"%' then 'conceded'
        when record like '%"awarded":{"reason":"forfeited"%' then 'forfeited'
        when record not like '%"type":"full-time"%' then 'abandoned'
        when record like '%"period":3,%' then 'extra-time'
      end from results where match_id = matches.id
    ) where id in (select match_id from results)`.execute(db);
  await copyToCupResults(db);
  for (const [us, them] of [
    ['home', 'away'],
    ['away', 'home'],
  ]) {
    await schema.dropIndex(`results_by_${us}`).execute();
    await schema
      .createIndex(`results_by_${us}`)
      .on('matches')
      .columns([`${us}_id`, `${them}_id`, 'home_goals', 'away_goals', 'shootout', 'winner', 'status'])
      .where(sql.ref('status'), '=', 'finished')
      .execute();
  }
}
