import { expect, test } from 'vitest';
import { openFriendlies } from '../../matchmaking/testing/friendlies.ts';
import { openSqlite } from '../../platform/store/embedded.ts';
import { setupOf } from '../rules/fixture.ts';
import { lastMeetingOf } from './last-meeting.ts';
import { readResult } from './read.ts';

const [ANN, BOB] = ['ann', 'bob'].map((id) => ({ id, name: id }));

async function storeWith(...matches) {
  const db = await openSqlite(':memory:');
  const rest = { listed: 0, seeking: 0, due: 0, epoch: 0, revision: 0, terms: '{}', billing: '{}', standing: '{}' };
  const usual = { status: 'finished', home_id: 'ann', away_id: 'bob', home_goals: 0, away_goals: 0, ...rest };
  for (const [index, match] of matches.entries())
    await db
      .insertInto('matches')
      .values({ ...usual, id: `${index}`, created_at: index, ...match })
      .execute();
  return db;
}

test('the last meeting is the latest that the two finished, by the sides that they have now', async () => {
  const db = await storeWith(
    { home_goals: 5, winner: 'home' },
    // A second leg, whose `winner` won the tie.
    { home_id: 'bob', away_id: 'ann', home_goals: 2, away_goals: 1, winner: 'away' },
    { ending: 'abandoned' },
    { status: 'live' },
    { away_id: 'cy' },
  );
  expect(await lastMeetingOf(db, [ANN, BOB])).toEqual({ score: [1, 2], winner: 'away', awarded: false });
  expect(await lastMeetingOf(db, [BOB, ANN])).toEqual({ score: [2, 1], winner: 'home', awarded: false });
  expect(await lastMeetingOf(db, [ANN, null])).toBeUndefined();
});

test('it says who won on penalties, and is found through the head-to-head index', async () => {
  const db = await storeWith({ shootout: '[3,4]', winner: 'away' });
  const queries = [];
  const spied = db.withPlugin({
    transformQuery: ({ node, queryId }) => {
      queries.push(db.getExecutor().compileQuery(node, queryId));
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  expect(await lastMeetingOf(spied, [ANN, BOB])).toEqual({ score: [0, 0], winner: 'away', awarded: false });
  const { rows } = await db.executeQuery({ ...queries[0], sql: `explain query plan ${queries[0].sql}` });
  expect(rows[0].detail).toContain('INDEX results_by_');
});

test('a match carries it in its record, through a restart, and never in its setup', async () => {
  const { runtime, challenge, open, send, playOut } = await openFriendlies();
  const first = await challenge();
  for (const side of ['home', 'away']) await send(first, side, { type: 'ready' });
  const match = await open(first);
  await runtime.runUntil(() => match.facts().status === 'live');
  await send(first, 'home', { type: 'concede' });
  await runtime.runUntil(() => match.facts().status === 'finished');
  const stored = async (id) => (await readResult(runtime.db, id)).record;
  expect((await stored(first)).lastMeeting).toBeUndefined();

  for (const side of ['home', 'away']) await send(first, side, { type: 'rematch' });
  const [rematch, fresh] = [match.facts().rematchId, await challenge()];
  runtime.kill();
  await runtime.restart();
  expect(JSON.stringify(setupOf((await open(rematch)).fixture))).not.toContain('lastMeeting');
  expect((await stored(await playOut(rematch))).lastMeeting).toEqual({ score: [3, 0], winner: 'home', awarded: true });
  expect((await stored(await playOut(fresh))).lastMeeting).toEqual({ score: [0, 3], winner: 'away', awarded: true });
});
