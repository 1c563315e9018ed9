import { expect, test } from 'vitest';
import { readLeague } from '../competitions/leagues/read-league.ts';
import { servedLeague } from '../competitions/leagues/testing/served-league.ts';
import { deleteAccount } from './deletion.ts';

test("a league's long history goes in pieces, and a deletion that is interrupted can be made again", async () => {
  const { db, id, managers, clock } = await servedLeague({}, 1);
  const rows = Array.from({ length: 2500 }, (_, index) => ({ league_id: id, seq: 1000 + index, entry: '{}' }));
  await db.insertInto('league_news').values(rows).execute();
  const count = async (table) => (await db.selectFrom(table).selectAll().execute()).length;
  const failOnceBegun = async () => {
    if ((await count('league_news')) < rows.length) throw new Error('The power is off.');
  };

  await expect(deleteAccount(db, managers[0], clock.date(), failOnceBegun)).rejects.toThrow('power');
  expect(await count('league_news')).toBeGreaterThan(0);
  expect([await count('user'), (await readLeague(db, id)).status]).toEqual([1, 'closed']);

  expect(await deleteAccount(db, managers[0], clock.date())).toBe(true);
  for (const table of ['user', 'leagues', 'league_news', 'league_clubs']) expect(await count(table)).toBe(0);
});
