import { describe, expect, test } from 'vitest';
import type { PlayerForm } from '../cup/form.ts';
import { sum } from '../squad/averages.ts';
import { calendarOf, cupBracketOf, fixturesIn, roundsInSeason } from './calendar.ts';
import { playSeason } from './career.ts';
import { endRound } from './end-round.ts';
import { headToHeadOf, historyOf } from './history.ts';
import { cashOf, wageBillOf } from './money.ts';
import { playFixture, playRound } from './play-out.ts';
import { sideFor, termsOfFixture } from './side.ts';
import { takeResults } from './take-result.ts';
import { afterRound, newWorld, RULES, TUNING } from './testing/worlds.ts';
import { clubOf, divisionOf, type World, withClub } from './world.ts';

test.each([
  { size: 4, divisions: 3, legs: 1 as const },
  { size: 5, divisions: 1, legs: 2 as const },
  { size: 20, divisions: 3, legs: 2 as const },
])('the cup’s rounds lie between the league’s, with the final last: %o', (shape) => {
  const rules = { ...RULES, ...shape, cup: true };
  const calendar = calendarOf(rules);
  expect(calendar).toHaveLength(roundsInSeason(rules));
  expect(calendar[0]).toEqual({ kind: 'league', matchday: 0 });
  expect(calendar.at(-1)).toMatchObject({ kind: 'cup', places: 2 });
});

describe('a side', () => {
  const world = afterRound(newWorld({}, ['ann'])).world;
  const { form } = clubOf(world, 'ann');
  const withState = (id: string, state: Partial<PlayerForm>): World => {
    const rested = form.map((own) => ({ ...own, fitness: 100, absence: null, ...(own.id === id && state) }));
    return withClub(world, { ...clubOf(world, 'ann'), form: rested });
  };
  const left = sideFor(newWorld({}, ['ann']), 'ann', TUNING).plan;
  const starter = left.withBall.players[4];

  test('that was left keeps a tired player, whom the assistant would rest', () => {
    const tired = withState(starter, { fitness: 0, lastRound: 1 });
    expect(sideFor(tired, 'ann', TUNING, left).plan).toEqual(left);
    expect(sideFor(tired, 'ann', TUNING).plan.withBall.players).not.toContain(starter);
  });

  test('that was left loses only the player who cannot play', () => {
    const side = sideFor(withState(starter, { absence: { reason: 'injured', matches: 2 } }), 'ann', TUNING, left);
    expect(side.unavailable).toEqual([starter]);
    expect(left.withBall.players.filter((id) => !side.plan.withBall.players.includes(id))).toEqual([starter]);
  });

  const formIn = (now: World) => {
    const { players, form: effects } = sideFor(now, 'ann', TUNING);
    return effects[players.findIndex(({ id }) => id === starter)];
  };

  test('plays a little better or worse for a run of form, until the player has been out for a while', () => {
    const run = (recent: number) => withState(starter, { played: 10, ratingSum: 70, recent, lastRound: 0 });
    expect([7, 7.3, 6.8, 10].map((recent) => formIn(run(recent)))).toEqual([0, 0.3, -0.2, TUNING.careers.form.most]);
    expect(formIn({ ...run(10), round: 4 })).toBe(0);
  });

  test('plays worse for each round’s wages that its club owes', () => {
    const club = clubOf(world, 'ann');
    const owing = (rounds: number) => formIn(withClub(world, { ...club, debt: rounds * wageBillOf(club) }));
    expect([owing(2), owing(1000)]).toEqual([-0.6, -TUNING.careers.form.unpaid.most]);
  });

  test('has eleven and a bench, however many are injured', () => {
    const club = clubOf(world, 'ann');
    const injured = { ...form[0], absence: { reason: 'injured' as const, matches: 3 } };
    const ward = withClub(world, { ...club, form: club.players.map(({ id }) => ({ ...injured, id })) });
    const { plan, unavailable = [] } = sideFor(ward, 'ann', TUNING);
    expect(club.players.length - unavailable.length).toBe(14);
    expect(new Set(plan.withBall.players.filter((id) => !unavailable.includes(id))).size).toBe(11);
  });
});

describe('a step that is repeated, early or late changes nothing', () => {
  const world = newWorld();
  const [fixture] = fixturesIn(world, 0);
  const match = playFixture(world, fixture, TUNING);

  test('a result', () => {
    const key = { season: 1, round: 0 };
    const once = takeResults(world, key, [match], TUNING).world;
    expect(sum(clubOf(once, fixture.home).form.map(({ played }) => played))).toBe(match.sides[0].length);
    expect(takeResults(once, key, [match], TUNING).world).toBe(once);
    expect(takeResults(world, { ...key, round: 1 }, [match], TUNING).world).toBe(world);
    expect(takeResults(world, { ...key, season: 2 }, [match], TUNING).world).toBe(world);
  });

  test('the end of a round', () => {
    expect(endRound(world, world, TUNING).world).toBe(world);
    const once = afterRound(world).world;
    const played = playRound(once, TUNING).world;
    expect(endRound(played, world, TUNING).world).toBe(played);
  });
});

test('a round pays seven days, the broadcast money and a home gate, less the wages', () => {
  const world = newWorld({}, ['a', 'b', 'c', 'd', 'e', 'f']);
  const [{ home, away }] = fixturesIn(world, 0);
  const after = afterRound(world).world;
  const beyondGate = (id: string) =>
    cashOf(clubOf(after, id)) - cashOf(clubOf(world, id)) + wageBillOf(clubOf(world, id)) - 7 * 1250;
  const { broadcast, gate } = TUNING.careers.money;
  expect(clubOf(after, home).estate.day).toBe(7);
  expect(beyondGate(away as string)).toBe(broadcast[0]);
  expect(beyondGate(home) - broadcast[0]).toBeGreaterThan(0.9 * gate[0]);
});

describe('a season with a cup and two divisions', () => {
  const first = newWorld({ size: 5, divisions: 2, cup: true });
  const { next: world, summary, news } = playSeason(first, TUNING);

  test('ends with one club up, one down, and a new draw', () => {
    const [top, lower] = summary.tables.map((table) => table.map(({ entrant }) => entrant));
    expect(summary).toMatchObject({
      champion: top[0],
      promoted: [lower[0]],
      relegated: [top[4]],
      woodenSpoon: lower[4],
    });
    expect([divisionOf(world, lower[0]), divisionOf(world, top[4])]).toEqual([0, 1]);
    expect(world).toMatchObject({ season: 2, round: 0 });
    expect(world.fixtures.some(({ result }) => result)).toBe(false);
    expect(news).toContainEqual({ code: 'cup-won', values: expect.objectContaining({ club: summary.cupWinner }) });
    expect(cupBracketOf(world)?.stages).toHaveLength(4);
  });

  test('plays only its final at a neutral ground', () => {
    const tie = { round: 13, slot: 0, kind: 'tie' as const, home: 'c1', away: 'c2' };
    expect(termsOfFixture(first, tie)).toEqual({ knockout: true, neutral: true });
    expect(termsOfFixture(first, { ...tie, round: 3 })).toEqual({ knockout: true, neutral: false });
  });

  test('goes into the history, which also counts the season in play', () => {
    const [{ entrant, points }, second] = summary.tables[0];
    expect(world.history.table.find(({ club }) => club === entrant)).toMatchObject({ titles: 1, points, played: 8 });
    const meetings = headToHeadOf(world.history, entrant, second.entrant);
    expect(meetings.played).toBeGreaterThanOrEqual(2);
    expect(headToHeadOf(world.history, second.entrant, entrant)).toMatchObject({
      won: meetings.lost,
      goalsFor: meetings.goalsAgainst,
    });
    expect(world.history.records['most-points']?.value).toBe(
      Math.max(...summary.tables.flat().map((row) => row.points)),
    );
    expect(world.history.records.wins?.value).toBe(
      Math.max(...world.history.table.map(({ streaks }) => streaks.wins.longest)),
    );
    expect(sum(historyOf(afterRound(world).world).table.map(({ played }) => played))).toBe(80 + 8);
  });

  test('goes the same way when the world is stored and read between rounds', () => {
    let stored = first;
    while (stored.season === 1) stored = afterRound(JSON.parse(JSON.stringify(stored))).world;
    expect(JSON.stringify(stored)).toBe(JSON.stringify(world));
  });
});
