import { describe, expect, test } from 'vitest';
import { READY_WAIT_MS } from '../../../shared/league/organising/limits.ts';
import { readJournal } from '../../matches/storage/read.ts';
import { readHistory, readManagerPage, readPastSeason } from './history.ts';
import { readLeague } from './read-league.ts';
import { MATCH_MS, servedLeague } from './testing/served-league.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const THURSDAYS = { type: 'nights', days: ['thu'], time: '20:00', zone: 'Europe/London' };
const DAILY = { type: 'deadline', everyMs: DAY_MS };

const begun = ({ fixtures }) => fixtures.filter(({ matchId }) => matchId);
const newsOf = ({ news }) => news.map(({ event }) => event.code ?? event.type);

describe('when ready', () => {
  test('seasons follow each other, with a cup and divisions, and each is remembered once', async () => {
    const league = await servedLeague({ divisions: 2, cup: true }, 1);
    const [ann] = league.managers;
    const { rounds } = await league.view();
    for (let round = 0; round < rounds.length; round++) {
      expect(await league.view()).toMatchObject({ season: 1, round });
      await league.ready(ann, { playOut: true });
      await league.ready(ann, { round: round + 1 });
      // The server stops in the middle of every other round.
      if (round % 2) await league.clock.run(500).then(() => league.restartAfter(HOUR_MS));
      await league.clock.run(MATCH_MS);
    }
    const view = await league.view();
    expect(view).toMatchObject({ season: 2, round: 0, status: 'running' });
    expect(begun(view)).toEqual([]);

    const { seasons, table } = await readHistory(league.db, league.id);
    const past = await readPastSeason(league.db, league.id, 1);
    expect(seasons).toMatchObject([{ season: 1, champion: past.tables[0][0].club, cupWinner: expect.any(String) }]);
    expect(table.map(({ played }) => played)).toEqual(Array(8).fill(3));
    expect(view.tables[0].map(({ club }) => club)).toContain(past.tables[1][0].club);
    expect(await league.db.selectFrom('matches').select('id').execute()).toHaveLength(12 + 7);
    const own = past.fixtures.filter(({ managerIds }) => managerIds?.includes(ann));
    expect(await readManagerPage(league.db, league.id, ann)).toMatchObject({
      played: own.length,
      seasons: [{ season: 1, division: 1 }],
    });
    expect(league.errors).toEqual([]);
  });

  test('someone who never turns up is waited for once, and not again until they are back', async () => {
    const league = await servedLeague({}, 2);
    const [ann, bob] = league.managers;
    await league.ready(ann);
    await expect(league.ready(ann, { playOut: true })).rejects.toMatchObject({ code: 'not-alone' });
    const waiting = await league.view();
    expect([begun(waiting), waiting.waitsUntil]).toEqual([[], league.clock.date() + READY_WAIT_MS]);
    await league.runTo(waiting.waitsUntil);
    await league.clock.run(MATCH_MS);
    // The assistant has each absent manager's side from the first minute.
    const matches = await league.db.selectFrom('matches').select('id').execute();
    const journals = await Promise.all(matches.map(({ id }) => readJournal(league.db, id)));
    expect(journals.flat()).toMatchObject([{ tick: 1 }, { tick: 1 }]);
    await league.ready(ann);
    expect(begun(await league.view())).toHaveLength(4);
    await league.clock.run(MATCH_MS);

    await league.actions.visit(await readLeague(league.db, league.id), bob);
    await league.ready(ann);
    expect(begun(await league.view())).toHaveLength(4);
    await league.ready(bob);
    expect(begun(await league.view())).toHaveLength(6);
  });
});

describe('match nights', () => {
  test('a round kicks off at its time and no earlier, and between rounds nothing is in memory', async () => {
    const league = await servedLeague({ schedule: THURSDAYS }, 1);
    const { rounds } = await league.view();
    await league.ready(league.managers[0]);
    await league.runTo(rounds[0].at - 500);
    expect(begun(await league.view())).toEqual([]);
    await league.runTo(rounds[0].at);
    expect(begun(await league.view()).map(({ at }) => at)).toEqual([rounds[0].at, rounds[0].at]);
    expect(league.app.matches.all.map(({ state }) => state.clock.status)).toEqual(['live', 'live']);
    await league.clock.run(MATCH_MS);
    await league.runTo(league.clock.date() + HOUR_MS);
    expect(await league.view()).toMatchObject({ round: 1, rounds });
    expect(league.app.local.load).toBe(0);
  });

  test('a kick-off that passed while the server was off moves to the next slot', async () => {
    const league = await servedLeague({ schedule: THURSDAYS }, 1);
    const { rounds } = await league.view();
    await league.restartAfter(rounds[1].at + 2000 - league.clock.date());
    const view = await league.view();
    expect([begun(view), view.rounds[0].at, newsOf(view)[0]]).toEqual([[], rounds[2].at, 'missed']);
  });

  test('so does one that passed while the computer slept', async () => {
    const league = await servedLeague({ schedule: THURSDAYS }, 1);
    const { rounds } = await league.view();
    await league.runTo(rounds[0].at + 10 * HOUR_MS);
    const view = await league.view();
    expect([begun(view), view.rounds[0].at]).toEqual([[], rounds[1].at]);
  });
});

describe('a deadline', () => {
  test('people play when they are ready, and the rest at the deadline', async () => {
    const league = await servedLeague({ schedule: DAILY }, 4);
    const { fixtures, rounds } = await league.view();
    const managerOf = (club) => league.managers[league.clubs.indexOf(club)];
    await league.ready(managerOf(fixtures[0].home));
    expect(begun(await league.view())).toEqual([]);
    await league.ready(managerOf(fixtures[0].away));
    await league.clock.run(MATCH_MS);
    expect(begun(await league.view())).toMatchObject([{ slot: 0, result: expect.anything() }]);
    const fitness = async () =>
      (await league.app.clubPages.club(league.id, fixtures[0].home)).players.map((player) => player.fitness);
    const whileWaiting = await fitness();
    await league.runTo(rounds[0].at);
    await league.clock.run(MATCH_MS);
    expect(await league.view()).toMatchObject({ round: 1, ready: [], rounds });
    // Fitness is for the next match, whether or not the round is over.
    expect(await fitness()).toEqual(whileWaiting);
  });

  test('a league that nobody has opened for a season sleeps with no job, until somebody does', async () => {
    const league = await servedLeague({ schedule: DAILY }, 1);
    for (const { at } of (await league.view()).rounds) {
      await league.runTo(at);
      await league.clock.run(MATCH_MS);
    }
    await league.runTo(league.clock.date() + 100.5 * DAY_MS);
    expect(await league.view()).toMatchObject({ status: 'asleep', season: 2, round: 0 });
    expect(await league.db.selectFrom('jobs').select('kind').where('subject', '=', league.id).execute()).toEqual([]);

    expect(await league.actions.visit(await readLeague(league.db, league.id), 'bot-1')).toBe(false);
    await league.actions.visit(await readLeague(league.db, league.id));
    const awake = await league.view();
    expect([awake.status, begun(awake)]).toEqual(['running', []]);
    expect(awake.rounds[0].at).toBeGreaterThanOrEqual(league.clock.date() + DAY_MS);
    await league.runTo(awake.rounds[0].at);
    expect(begun(await league.view())).toHaveLength(2);
  });

  test("the computer's own matches are deleted a season later, and a person's are kept", async () => {
    const league = await servedLeague({ schedule: DAILY }, 1);
    for (let round = 0; round < 6; round++) {
      await league.ready(league.managers[0]);
      await league.clock.run(MATCH_MS);
    }
    const { fixtures } = await readPastSeason(league.db, league.id, 1);
    const stored = (await league.db.selectFrom('matches').select('id').execute()).map(({ id }) => id);
    expect([fixtures.filter(({ result }) => result).length, begun({ fixtures }).length, stored.length]).toEqual([
      6, 3, 9,
    ]);
    expect(stored).toEqual(expect.arrayContaining(begun({ fixtures }).map(({ matchId }) => matchId)));
  });
});
