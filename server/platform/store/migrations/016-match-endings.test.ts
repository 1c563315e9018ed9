import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openSqlite } from '../embedded.ts';
import { up } from './016-match-endings.ts';

const fullTime = (period, awarded = null) => ({ period, type: 'full-time', winner: 'home', awarded });
const EVENTS = {
  plain: [fullTime(2)],
  conceded: [fullTime(3, { reason: 'conceded', by: 'away', score: [3, 0] })],
  forfeited: [fullTime(1, { reason: 'forfeited', by: 'away', score: [3, 0] })],
  'extra-time': [{ period: 3, type: 'period-start' }, fullTime(4)],
  abandoned: [{ period: 3, type: 'period-start' }],
};

test("a stored match gets the ending that its events show, whatever its clubs are called, and so does its cup's result", async () => {
  const db = await openSqlite(':memory:');
  await sql`pragma foreign_keys = off`.execute(db);
  await db.schema.alterTable('matches').dropColumn('ending').execute();
  await db.schema.dropTable('results').execute();
  await db.schema.alterTable('json_results').renameTo('results').execute();
  for (const [slot, [id, events]] of Object.entries(EVENTS).entries()) {
    const record = JSON.stringify({ teams: [{ name: '"awarded":{"reason":"conceded"' }], events });
    await sql`insert into matches (id, status, created_at, home_goals, away_goals, listed, seeking, due, epoch, revision,
      terms, billing, standing) values (${id}, 'finished', 0, 0, 0, 0, 0, 0, 0, 0, '{}', '{}', '{}')`.execute(db);
    await db.insertInto('results').values({ match_id: id, record, notices: '[]' }).execute();
    const fixture = JSON.stringify({ matchId: id, result: { score: [0, 0] } });
    await db.insertInto('cup_fixtures').values({ cup_id: 'cup', round: 0, slot, fixture }).execute();
  }
  await up(db);
  const expected = Object.keys(EVENTS).map((id) => (id === 'plain' ? null : id));
  const matches = await db.selectFrom('matches').select(['id', 'ending']).execute();
  expect(Object.keys(EVENTS).map((id) => matches.find((match) => match.id === id).ending)).toEqual(expected);
  const fixtures = await db.selectFrom('cup_fixtures').select('fixture').orderBy('slot').execute();
  expect(fixtures.map(({ fixture }) => JSON.parse(fixture).result.ending ?? null)).toEqual(expected);
});
