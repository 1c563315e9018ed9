import { expect, test } from 'vitest';
import { readTuning } from '../../tuning/read.ts';
import type { MatchEvent } from '../engine/events.ts';
import { startMatch } from '../engine/match.ts';
import { playOut } from '../engine/step.ts';
import { teamsRated } from '../manager/fixtures.ts';
import { wholeRecord } from '../view/programme.ts';
import { reportOf } from '../view/report.ts';
import { awardsOf, topScorersOf } from './awards.ts';
import { absenteesOf, conditionOf, planWithout } from './carry-over.ts';
import { cardPointsOf, type Form, formAfter, formOf } from './form.ts';
import { resultOf } from './testing/played-cup.ts';

const tuning = readTuning();
const [home, away] = [0, 1].map(teamsRated('carry', 12, tuning));
const play = (seed: string, ours = home) =>
  reportOf(
    wholeRecord(
      playOut(startMatch({ model: 'possession', neutral: true, knockout: false, teams: [ours, away] }, seed, tuning)),
    ),
  );
const report = play('match');
const player = home.plan.withBall.players[5];

/** The same match again and again, with only these things happening to one player. */
function after(...matches: string[][]) {
  return matches.reduce((form: Form, blows, round) => {
    const events = blows.map((blow) => ({ side: 'home', player, type: blow === 'injury' ? blow : 'card', card: blow }));
    return formAfter(form, { ...report, events: events as MatchEvent[] }, 'home', round, 'seed');
  }, []);
}

function afterScoring(form: Form, round: number, goals: number) {
  const players = report.teams[0].players.map((each) => ({ ...each, goals: each.id === player ? goals : 0 }));
  return formAfter(form, { ...report, teams: [{ ...report.teams[0], players }, report.teams[1]] }, 'home', round, 's');
}

const absenceAfter = (...matches: string[][]) => formOf(after(...matches), player).absence;

test('every second booking brings a ban of one match', () => {
  expect(absenceAfter(['yellow'])).toBeNull();
  expect(absenceAfter(['yellow'], [], ['yellow'])).toEqual({ reason: 'suspended', matches: 1 });
  expect(absenceAfter(['yellow'], ['yellow'], [])).toBeNull();
  expect(absenceAfter(['yellow'], ['yellow'], [], ['yellow'])).toBeNull();
});

test('two bookings in a match cost one match, and a straight red two', () => {
  expect(formOf(after(['yellow', 'second-yellow']), player)).toMatchObject({ yellows: 0, absence: { matches: 1 } });
  expect([absenceAfter(['red']), absenceAfter(['red'], []), absenceAfter(['red'], [], [])]).toMatchObject([
    { matches: 2 },
    { matches: 1 },
    null,
  ]);
});

test('an injured player misses the next match, and is back within three', () => {
  expect(conditionOf(after(['injury']), 23, 1).unavailable).toEqual([player]);
  expect(absenceAfter(['injury'], [], [], [])).toBeNull();
});

test('a sending-off is three card points, either way', () => {
  const points = (...cards: string[]) =>
    cardPointsOf(cards.map((card) => ({ type: 'card', side: 'home', card })) as MatchEvent[], 'home');
  expect([points('yellow'), points('yellow', 'second-yellow'), points('red')]).toEqual([1, 3, 3]);
});

test('tiredness fades with each round of rest', () => {
  const played = formOf(after([]), player);
  expect(played.fitness).toBe(report.teams[0].players.find(({ id }) => id === player)?.fitness);
  const form = [{ ...played, fitness: 60 }];
  expect([1, 2].map((round) => conditionOf(form, 23, round).fitness[player])).toEqual([86, 95]);
});

test('however many are out, a club fields eleven, and its own plan is played without them', () => {
  const played = after([])[0];
  const form: Form = home.players.map(({ id }) => ({ ...played, id, absence: { reason: 'injured', matches: 1 } }));
  expect(absenteesOf(form, 11)).toEqual([]);
  const condition = conditionOf(form, 23, 1);
  expect(condition.unavailable).toHaveLength(12);
  const [gone] = condition.unavailable;
  const own = {
    ...home.plan,
    takers: { ...home.plan.takers, penalties: gone, shootout: [gone] },
    orders: [
      { when: {}, make: { substitutions: [{ off: gone, on: 'p23' }] } },
      { when: {}, make: { levers: { tempo: 2 } } },
    ],
  };
  const plan = planWithout(own, home.players, condition.unavailable);
  expect(plan.orders).toHaveLength(1);
  expect(JSON.stringify(plan)).not.toContain(`"${gone}"`);
  const used = play('short', { ...home, ...condition, plan }).teams[0].players.filter(({ rating }) => rating !== null);
  expect(used.map(({ id }) => id).sort()).toEqual(
    home.players.flatMap(({ id }) => (condition.unavailable.includes(id) ? [] : id)).sort(),
  );
});

test('the awards go to those with the figures', () => {
  const base = {
    ...after([])[0],
    played: 3,
    goals: 0,
    assists: 0,
    saves: 0,
    cleanSheets: 0,
    ratingSum: 18,
  };
  const forms = new Map<string, Form>([
    [
      'a',
      [
        { ...base, name: 'Keeper', line: 'GK', cleanSheets: 1 },
        { ...base, name: 'Nine', goals: 3 },
      ],
    ],
    [
      'b',
      [
        { ...base, name: 'Ten', goals: 3, assists: 1, ratingSum: 24 },
        { ...base, name: 'Cameo', played: 1, ratingSum: 10 },
      ],
    ],
  ]);
  const fixture = { round: 0, slot: 0, kind: 'table', home: 'a', away: 'b', result: resultOf([1, 1], [0, 2]) } as const;
  expect(topScorersOf(forms).map(({ name }) => name)).toEqual(['Ten', 'Nine']);
  expect(
    awardsOf(forms, [fixture, fixture, fixture]).map((award) => [award.title, award.player ?? award.entrant]),
  ).toEqual([
    ['Player of the cup', 'Ten'],
    ['Golden boot', 'Ten'],
    ['Playmaker', 'Ten'],
    ['Golden glove', 'Keeper'],
    ['Fair play', 'a'],
  ]);
});

test('a scorer is listed with the rounds in which he scored, unless an older release counted some of his goals', () => {
  const form = [2, 0, 1].reduce((before: Form, goals, round) => afterScoring(before, round, goals), []);
  expect(topScorersOf(new Map([['a', form]]))).toMatchObject([{ goals: 3, scoredIn: [0, 2] }]);
  const older = [{ ...formOf(form, player), scoredIn: undefined }];
  expect(formOf(afterScoring(older, 3, 1), player)).not.toHaveProperty('scoredIn');
});
