import { describe, expect, test } from 'vitest';
import { onTheClock } from '../../../shared/cup/draft.ts';
import { homeSchema, MOST_MISSED, seenSchema } from '../../../shared/protocol/home.ts';
import { cardsOf } from '../../competitions/leagues/cards.ts';
import { changeLeague } from '../../competitions/leagues/change-league.ts';
import { MATCH_MS, servedLeague } from '../../competitions/leagues/testing/served-league.ts';
import { evening } from '../../competitions/testing/evening.ts';
import { SEEN_MS } from '../../identity/online.ts';
import { deleteAccount } from '../deletion.ts';
import { homeOf } from './home.ts';
import { deleteOldUnseen, markSeen } from './unseen.ts';

const DAY_MS = 86_400_000;

/** What the route would send, which must be what its schema says and no more. */
async function home(app, managerId) {
  const sent = JSON.parse(JSON.stringify(await homeOf(app, managerId, '')));
  expect(homeSchema.parse(sent)).toEqual(sent);
  return sent;
}

function see(app, managerId, seen) {
  return markSeen(app.db, managerId, seenSchema.parse(seen), '');
}

async function playRound(league) {
  for (const manager of league.managers) await league.ready(manager);
  await league.clock.run(MATCH_MS);
}

describe('a league on the home page', () => {
  test('nothing tells a missed result: the table waits for the oldest one, and a season’s end for them all', async () => {
    const league = await servedLeague({}, 2);
    const { app, managers, clubs } = league;
    const [ann, bob] = managers;
    const rowOf = (view) => view.tables[0].find(({ club }) => club === clubs[0]);
    const shown = async () => {
      const [{ place, outOfDate }] = (await home(app, ann)).competitions;
      const { points } = place.rows.find((row) => row.place === place.place);
      return { season: place.season, played: place.played, points, outOfDate };
    };
    await playRound(league);
    const afterOne = rowOf(await league.view());
    await playRound(league);
    await playRound(league);

    const away = await home(app, ann);
    expect(away.missed).toHaveLength(3);
    expect(JSON.stringify(away)).not.toMatch(/"(score|winner|wonCup|move)"/);
    expect(away.news.filter(({ event }) => event.type.startsWith('season')).map(({ event }) => event)).toEqual([
      { type: 'season-hidden', season: 1 },
    ]);
    const [third, second, first] = away.missed.map(({ id }) => id);
    await see(app, ann, { matches: [third] });
    expect(await shown()).toEqual({ season: 1, played: 0, points: 0, outOfDate: true });
    const results = await see(app, ann, { matches: [first] });
    expect(results).toMatchObject([{ id: first, status: 'finished' }]);
    expect(await see(app, ann, { matches: [first] })).toEqual(results);
    expect(await shown()).toEqual({ season: 1, played: 1, points: afterOne.points, outOfDate: true });
    await see(app, ann, { matches: [second] });
    expect(await shown()).toEqual({ season: 2, played: 0, points: 0, outOfDate: false });

    const { honours } = await app.db.selectFrom('league_seasons').select('honours').executeTakeFirstOrThrow();
    const place = JSON.parse(honours).places[0].indexOf(clubs[0]) + 1;
    expect((await home(app, ann)).news).toContainEqual(
      expect.objectContaining({ event: expect.objectContaining({ type: 'season', season: 1, place }) }),
    );
    expect((await home(app, bob)).missed).toHaveLength(3);
    await see(app, bob, { competition: league.id });
    expect((await home(app, bob)).missed).toEqual([]);
    expect(league.errors).toEqual([]);
  });

  test('it says who is waited for, whose time and offer want an answer, and whose team is picked', async () => {
    const league = await servedLeague({ schedule: { type: 'deadline', everyMs: DAY_MS }, paceMs: 60_000 }, 4);
    const { app, id, actions, managers, clubs, clock } = league;
    const [fixture] = (await league.view()).fixtures;
    const [host, visitor] = [fixture.home, fixture.away].map((club) => managers[clubs.indexOf(club)]);
    const needs = async (managerId) => (await home(app, managerId)).needs;
    expect(await needs(host)).toMatchObject([
      { type: 'fixture', round: 0, side: 'home', at: fixture.at, isDeadline: true, awaited: true, teamPicked: false },
    ]);

    const at = clock.date() + DAY_MS / 2;
    await actions.proposeTime(id, host, { round: 0, at });
    await league.ready(host);
    const trade = { id: 1, from: fixture.home, to: fixture.away, give: [], take: [], cash: 1, approvals: [] };
    await app.db.transaction().execute((trx) =>
      changeLeague(trx, id, clock.date(), async (locked) => {
        const world = await locked.readWorld();
        locked.setWorld({ ...world, market: { ...world.market, trades: [{ ...trade, status: 'offered' }] } });
      }),
    );
    await app.db
      .insertInto('league_plans')
      .values({ league_id: id, club_id: fixture.home, round: 0, plan: 'null' })
      .execute();
    expect(await needs(host)).toMatchObject([{ type: 'fixture', awaited: false, teamPicked: true }]);
    const manager = { id: host, name: `Manager ${managers.indexOf(host)}` };
    expect(await needs(visitor)).toMatchObject([
      { type: 'fixture', manager, awaited: true, opponentReady: true, teamPicked: false },
      { type: 'time', manager, proposed: at },
      { type: 'offer', manager, trade: 1 },
    ]);

    await app.db.deleteFrom('league_plans').execute();
    await league.ready(visitor);
    await clock.run(200);
    expect(await needs(visitor)).toMatchObject([
      { type: 'live', side: 'away', competition: { id, name: 'League' } },
      { type: 'offer' },
      { type: 'fixture', round: 1, awaited: false },
    ]);
    expect(await cardsOf(app.db, visitor)).toMatchObject([{ id, division: 0, next: { matchId: expect.any(String) } }]);
    await actions.leave(id, managers[3]);
    expect((await home(app, managers[3])).competitions).toEqual([]);
  });

  test('a draft pick is asked of the one on the clock, and a vote of those outside the trade', async () => {
    const draft = await servedLeague({ squads: 'draft', draft: { stars: 1, pickMs: DAY_MS } }, 4);
    const onClock = async () => {
      const { draft: state } = await draft.view();
      const needs = await Promise.all(draft.managers.map(async (each) => (await home(draft.app, each)).needs));
      const club = onTheClock(state);
      expect(needs).toMatchObject(
        draft.clubs.map((each) => (each === club ? [{ type: 'pick', at: state.endsAt }] : [])),
      );
      return { club, endsAt: state.endsAt };
    };
    const first = await onClock();
    await draft.runTo(first.endsAt);
    expect((await onClock()).club).not.toBe(first.club);

    const { app, id, managers, clubs } = await servedLeague({ wageCap: 'loose' }, 3);
    const { players } = await app.clubPages.ownClub(id, managers[0]);
    const [best] = players.filter(({ positions }) => positions[0] !== 'GK').sort((a, b) => b.value - a.value);
    const deal = (index, body) => app.clubActions.marketDeal(id, managers[index], body);
    const votes = () =>
      Promise.all(
        managers.map(async (each) => (await home(app, each)).needs.filter(({ type }) => type === 'vote').length),
      );
    await deal(0, { type: 'offer', to: clubs[1], give: [best.id], take: [], cash: 0 });
    await deal(1, { type: 'accept', trade: 1 });
    expect(await votes()).toEqual([0, 0, 1]);
    await deal(2, { type: 'vote', trade: 1, approve: true });
    expect(await votes()).toEqual([0, 0, 0]);
  });

  test('it reads no league’s world', async () => {
    const { app, managers } = await servedLeague({}, 1);
    const before = await home(app, managers[0]);
    await app.db.deleteFrom('league_worlds').execute();
    await app.db.updateTable('leagues').set({ league: '' }).execute();
    expect(await home(app, managers[0])).toEqual(before);
    expect(before.competitions).toMatchObject([{ place: { clubs: 4 } }]);
  });
});

describe('a cup on the home page', () => {
  test('its entrants count down to its start, and then the one on the clock is asked to pick', async () => {
    const cup = await evening({ squads: 'draft' }, 4);
    const needs = () => Promise.all(cup.managers.map(async ({ id }) => (await home(cup, id)).needs));
    const startAt = cup.clock.date() + 2000;
    await cup.cupActions.command(cup.id, cup.managers[0], { type: 'schedule', startAt });
    expect(await needs()).toMatchObject(cup.managers.map(() => [{ type: 'cup-round', at: startAt }]));
    const { draft, entrants } = await cup.runUntil(({ status }) => status === 'draft');
    expect(await needs()).toMatchObject(entrants.map(({ id }) => (id === onTheClock(draft) ? [{ type: 'pick' }] : [])));
  });

  test('its host is asked to start it, its table is shown, and its winner has a trophy once the results are seen', async () => {
    const cup = await evening({ format: 'league', rounds: 'manual' }, 4);
    const [host] = cup.managers;
    expect((await home(cup, host.id)).needs).toMatchObject([{ type: 'start', competition: { kind: 'cup' } }]);
    await cup.cupActions.start(cup.id, host);
    const { tables } = await cup.runUntil(({ round }) => round === 1);
    expect((await home(cup, host.id)).competitions).toMatchObject([{ place: null, outOfDate: true }]);
    await see(cup, host.id, { competition: cup.id });
    const place = tables[0].findIndex(({ entrant }) => entrant === 'e1') + 1;
    expect((await home(cup, host.id)).competitions).toMatchObject([{ place: { place, played: 1 }, outOfDate: false }]);

    await cup.cupActions.command(cup.id, host, { type: 'configure', rounds: 'auto' });
    const { champion, entrants } = await cup.runUntil(({ status }) => status === 'finished');
    const winner = entrants.find(({ id }) => id === champion).manager.id;
    const away = await home(cup, winner);
    expect(away).toMatchObject({ news: [], competitions: [] });
    expect(away.missed[0].competition).toEqual({ kind: 'cup', id: cup.id, name: 'Cup' });
    await see(cup, winner, { competition: cup.id });
    await deleteOldUnseen(cup.db, cup.clock.date() + 365 * DAY_MS);
    const { news } = await home(cup, winner);
    expect(news).toMatchObject([{ event: { type: 'trophy' } }]);
    await see(cup, winner, { news: [news[0].id] });
    expect((await home(cup, winner)).news).toEqual([]);
    expect(cup.errors).toEqual([]);
  });
});

test('a match is missed only by whoever is not there at the whistle', async () => {
  const { app, clock, managers, clubs, view, ready } = await servedLeague({}, 4);
  for (const manager of managers) await ready(manager);
  const [fixture] = (await view()).fixtures;
  (await app.matches.open(fixture.matchId)).attend('home');
  while (!(await view()).fixtures[0].result) await clock.run(5000);
  const missedBy = async (club) => (await home(app, managers[clubs.indexOf(club)])).missed;
  expect(await missedBy(fixture.home)).toEqual([]);
  expect(await missedBy(fixture.away)).toMatchObject([{ id: fixture.matchId, side: 'away' }]);
});

test('only the latest missed matches are hidden, and none outlasts its manager’s account', async () => {
  const league = await servedLeague({}, 1);
  const { app, managers } = league;
  await playRound(league);
  const [match] = await app.db.selectFrom('matches').selectAll().where('status', '=', 'finished').execute();
  for (let count = 0; count < MOST_MISSED; count++) {
    await app.db
      .insertInto('matches')
      .values({ ...match, id: `old${count}` })
      .execute();
    const row = { match_id: `old${count}`, manager_id: managers[0], played_at: count };
    await app.db.insertInto('missed_matches').values(row).execute();
  }
  const { missed } = await home(app, managers[0]);
  await see(app, managers[0], { matches: [missed[0].id] });
  expect((await home(app, managers[0])).missed).toEqual(missed.slice(1));
  await deleteAccount(app.db, managers[0], league.clock.date());
  expect(await app.db.selectFrom('missed_matches').selectAll().execute()).toEqual([]);
});

test('a manager is online until a while after their home page last asked', async () => {
  const { online, clock } = await evening({}, 1);
  online.see('ann');
  await clock.run(SEEN_MS - 1000);
  online.see('ann');
  await clock.run(SEEN_MS - 1000);
  expect(online.has('ann')).toBe(true);
  await clock.run(2000);
  expect(online.has('ann')).toBe(false);
});
