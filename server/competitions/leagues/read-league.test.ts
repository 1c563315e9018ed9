import { expect, test } from 'vitest';
import { readWorld } from './read-league.ts';
import { servedLeague } from './testing/served-league.ts';

test('a club is parsed again only when its stored text changes, whoever changes it', async () => {
  const { db, id } = await servedLeague({}, 1);
  const before = await readWorld(db, id);
  const [first] = before.clubs;
  const club = JSON.stringify({ ...first, debt: 7 });
  await db.updateTable('league_clubs').set({ club }).where('club_id', '=', first.id).execute();
  const { clubs } = await readWorld(db, id);
  expect(clubs.map((each, index) => each === before.clubs[index])).toEqual([false, true, true, true]);
  expect(clubs[0].debt).toBe(7);
});
