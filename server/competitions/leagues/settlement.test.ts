import { expect, test, vi } from 'vitest';
import { payRound } from '../../../shared/league/money.ts';
import { RETRY_DELAYS_MS } from '../../platform/jobs/jobs.ts';
import { readPastSeason } from './history.ts';
import { MATCH_MS, servedLeague } from './testing/served-league.ts';

vi.mock('../../../shared/league/money.ts', async (original) => {
  const money = await original<{ payRound: typeof payRound }>();
  return { ...money, payRound: vi.fn(money.payRound) };
});

function fail(): never {
  throw new Error('A fault.');
}

async function playRound(league) {
  await league.ready(league.managers[0], { playOut: true });
  await league.clock.run(MATCH_MS);
}

test('a round that cannot be closed keeps its results and is tried again, and a lasting fault is set aside', async () => {
  const league = await servedLeague({}, 1);
  vi.mocked(payRound).mockImplementationOnce(fail).mockImplementationOnce(fail);
  await playRound(league);
  await league.clock.run(RETRY_DELAYS_MS[1]);
  expect((await league.view()).round).toBe(1);

  vi.mocked(payRound).mockImplementation(fail);
  await playRound(league);
  for (const delayMs of RETRY_DELAYS_MS) await league.runTo(league.clock.date() + delayMs + 1000);
  const { round, tables } = await league.view();
  expect([round, tables[0].map(({ played }) => played)]).toEqual([1, [2, 2, 2, 2]]);
  const setAside = await league.db.selectFrom('jobs').select(['kind', 'subject']).where('due_at', 'is', null).execute();
  expect(setAside).toEqual([{ kind: 'league-close-round', subject: league.id }]);
  expect(league.errors.at(-1)).toContain('set aside');

  vi.mocked(payRound).mockReset();
  await league.restartAfter(1000);
  const { estate } = await league.app.clubPages.ownClub(league.id, league.managers[0]);
  expect([(await league.view()).round, estate.day]).toEqual([2, 14]);
});

test('everybody who leaves the game at the turn of a season keeps his page', async () => {
  const league = await servedLeague({}, 1);
  const { id, app } = league;
  const everybody = async () => [...(await app.clubPages.players(id)), ...(await app.clubPages.market(id)).players];
  for (const _ of [0, 1]) await playRound(league);
  const before = await everybody();
  await playRound(league);
  const staying = (await everybody()).map((player) => player.id);
  const gone = before.filter((player) => !staying.includes(player.id));
  expect(gone).not.toEqual([]);
  for (const { id: player, name, club } of gone) {
    expect(await app.clubPages.player(id, player)).toMatchObject({ name, club: null, retired: { season: 1, club } });
  }
  const { awards } = await readPastSeason(league.db, id, 1);
  expect(awards[0][0].title).toBe('Player of the season');
});
