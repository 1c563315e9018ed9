import { type Kysely, sql } from 'kysely';
import { statement } from './statement.ts';

const RESULTS_AT_ONCE = 100;

interface Tables {
  results: { match_id: string; record: string };
  cup_fixtures: { cup_id: string; round: number; slot: number; fixture: string };
}

/** A quote inside a JSON string is escaped, so no name can hold any of these texts. */
function endingIn(record: string): string | null {
  if (record.includes('awarded":{"reason":"conceded"')) return 'conceded';
  if (record.includes('awarded":{"reason":"forfeited"')) return 'forfeited';
  if (!record.includes('type":"full-time"')) return 'abandoned';
  return record.includes('period":3,') ? 'extra-time' : null;
}

const setFixture = statement('update cup_fixtures set fixture = $1 where cup_id = $2 and round = $3 and slot = $4');
const setEnding = statement('update matches set ending = $1 where id = $2');

/** Gives the endings by match id. A match that ended after ninety minutes has none. */
async function storeEndings(db: Kysely<Tables>): Promise<Map<string, string>> {
  const endings = new Map<string, string>();
  const results = db.selectFrom('results').select(['match_id', 'record']).orderBy('match_id').limit(RESULTS_AT_ONCE);
  for (let last = ''; ; ) {
    const page = await results.where('match_id', '>', last).execute();
    if (page.length === 0) return endings;
    last = page[page.length - 1].match_id;
    for (const { match_id, record } of page) {
      const ending = endingIn(record);
      if (!ending) continue;
      endings.set(match_id, ending);
      await setEnding(db, [ending, match_id]);
    }
  }
}

async function copyToCupResults(db: Kysely<Tables>, endings: Map<string, string>): Promise<void> {
  for (const { fixture: stored, cup_id, round, slot } of await db.selectFrom('cup_fixtures').selectAll().execute()) {
    const fixture: { matchId: string; result?: object } = JSON.parse(stored);
    const ending = endings.get(fixture.matchId);
    if (!fixture.result || !ending) continue;
    const ended = { ...fixture, result: { ...fixture.result, ending } };
    await setFixture(db, [JSON.stringify(ended), cup_id, round, slot]);
  }
}

/** Stores how each match ended, and lets a head-to-head tell a second leg's own result from the tie's. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('matches').addColumn('ending', 'text').execute();
  await copyToCupResults(db, await storeEndings(db));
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
