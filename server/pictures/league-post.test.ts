import { expect, test } from 'vitest';
import { deleteAccount } from '../accounts/deletion.ts';
import { readHonours } from '../competitions/leagues/history.ts';
import { MATCH_MS, servedLeague } from '../competitions/leagues/testing/served-league.ts';
import { readLeaguePost } from './league-post.ts';

test('each round, signing and title keeps its picture into the next season, but for a deleted name', async () => {
  const league = await servedLeague({ divisions: 2, cup: true }, 2);
  const { db, id, clock, managers, clubs } = league;
  const read = (query = {}) => readLeaguePost(db, id, query, 'en');
  const market = await league.app.clubPages.market(id, managers[0]);
  const [player] = market.players.filter(({ club }) => club === null).sort((a, b) => a.price - b.price);
  await league.app.clubActions.bid(id, managers[0], { player: player.id, fee: 2 * player.price + 10 });
  expect((await read()).picture).toMatchObject({ type: 'table', subtitle: expect.stringContaining('Before') });

  const kept = [];
  for (const round of (await league.view()).rounds.keys()) {
    await expect(read({ round, season: 1 })).rejects.toThrow('not-found.picture');
    while ((await league.view()).round === round) {
      for (const manager of managers) await league.ready(manager);
      await clock.run(MATCH_MS);
    }
    const view = await league.view();
    kept.push(await read({ season: 1, round }));
    if (round > 0) continue;
    for (const table of view.tables) {
      const { picture } = await read({ club: table[2].club });
      const names = table.map(({ club }) => view.clubs.find(({ id }) => id === club).name);
      expect(picture.columns[0].rows.map(({ club }) => club.name)).toEqual(names);
    }
    const signing = view.news.find(({ event }) => event.code === 'signed' && event.values.player === player.id);
    kept.push(await read({ signing: signing.seq }));
    expect(kept[1].picture).toMatchObject({ name: player.name, player: { face: player.face, age: player.age } });
    await expect(read({ signing: 1 })).rejects.toThrow('not-found.picture');
  }
  expect(new Set(kept.map(({ picture }) => picture.type))).toEqual(new Set(['table', 'signing', 'ties', 'champion']));
  for (const post of kept) expect(await read(post.pin)).toEqual(post);

  const [{ champion }] = await readHonours(db, id);
  const { name } = (await league.view()).clubs.find((club) => club.id === champion);
  expect(await read()).toMatchObject({ pin: { season: 1 }, picture: { type: 'champion', club: { name } } });

  const own = { season: 1, round: 0, club: clubs[1] };
  expect(JSON.stringify(await read(own))).toContain('Manager 1');
  await deleteAccount(db, managers[1], clock.date());
  expect(JSON.stringify(await read(own))).not.toContain('Manager 1');
  await league.app.close();
});
