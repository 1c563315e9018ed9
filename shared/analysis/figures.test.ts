import fc from 'fast-check';
import { expect, test } from 'vitest';
import { momentOf } from '../engine/events.ts';
import { startMatch } from '../engine/match.ts';
import { playOut } from '../engine/step.ts';
import { findMatch, setupOf, tuning } from '../engine/testing/matches.ts';
import { playByPlay } from '../play-by-play/play-by-play.ts';
import { wholeRecord } from '../view/programme.ts';
import { recordAt } from '../view/record.ts';
import { reportOf } from '../view/report.ts';
import { Analyser } from './analyser.ts';
import { figuresOf } from './figures.ts';
import { sharesOf } from './heat.ts';
import { averageShapeOf, extentOf } from './shape.ts';
import { halvesOf, lastMinutesOf, spellsBetweenChanges, spellsBetweenGoals, wholeMatch } from './spells.ts';

const COUNTS = ['passes', 'completed', 'intoFinalThird', 'crosses', 'duels', 'duelsWon'];
const has = (match, wanted) => match.events.some(wanted);
const record = wholeRecord(
  findMatch(
    setupOf({ control: 'normal', knockout: true }),
    (match) =>
      has(match, ({ type }) => type === 'shootout-kick') &&
      has(match, ({ outcome }) => outcome === 'goal') &&
      has(match, ({ card }) => card === 'red' || card === 'second-yellow'),
  ).match,
);
const play = playByPlay(record);
const all = wholeMatch(record);
const whole = figuresOf(record, play, all);
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

function expectToAddUp(spells) {
  const parts = spells.map((spell) => figuresOf(record, play, spell));
  for (const [side, team] of whole.entries()) {
    const teams = parts.map((part) => part[side]);
    for (const count of [...COUNTS, 'shots', 'goals']) expect(sum(teams, (part) => part[count])).toBe(team[count]);
    expect(sum(teams, ({ xg }) => xg)).toBeCloseTo(team.xg, 1);
    expect(team.heat.map((_, cell) => sum(teams, ({ heat }) => heat[cell]))).toEqual(team.heat);
    for (const player of team.players) {
      const own = teams.flatMap(({ players }) => players.filter(({ id }) => id === player.id));
      for (const count of [...COUNTS, 'seconds']) expect(sum(own, (part) => part[count])).toBe(player[count]);
      const { x, samples } = player.withBall;
      expect(sum(own, ({ withBall }) => withBall.x * withBall.samples)).toBeCloseTo(x * samples, 3);
    }
  }
}

test('spells add up to the whole match, wherever it is cut', () => {
  for (const cut of [halvesOf, spellsBetweenGoals, spellsBetweenChanges]) {
    expect(cut(record).length).toBeGreaterThan(2);
    expectToAddUp(cut(record));
  }
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: all.to }), { minLength: 1, maxLength: 5 }), (cuts) => {
      const starts = [0, ...cuts.sort((a, b) => a - b)];
      expectToAddUp(starts.map((from, index) => ({ from, to: starts[index + 1] ?? all.to })));
    }),
    { seed: 1, numRuns: 4 },
  );
});

test('the figures agree with the report, and the players’ with their team’s', () => {
  const { teams, score } = reportOf(record);
  for (const [side, team] of whole.entries()) {
    const { possession, shots, xg } = teams[side].statistics;
    expect(team).toMatchObject({ possession, shots, xg, goals: score[side] });
    expect(team.passes).toBeGreaterThan(200);
    for (const count of COUNTS) expect(sum(team.players, (player) => player[count])).toBe(team[count]);
    expect(sum(team.links, ({ passes }) => passes)).toBe(team.completed);
    expect(team.duels).toBe(whole[0].duelsWon + whole[1].duelsWon);
    for (const { id, minutes } of teams[side].players) {
      const seconds = team.players.find((player) => player.id === id)?.seconds ?? 0;
      expect(Math.abs(seconds / 60 - minutes), id).toBeLessThanOrEqual(1);
    }
  }
});

test('both sides are drawn attacking the same way, further up and wider with the ball than without', () => {
  for (const { players } of whole) {
    const [withBall, withoutBall] = ['withBall', 'withoutBall'].map((phase) => averageShapeOf(players, phase));
    expect(withBall.map(({ player }) => player.keeper)).toEqual([true, ...Array(10).fill(false)]);
    expect(sharesOf(withBall[0].player.heat).thirds[0]).toBeGreaterThan(0.95);
    const heightOf = ([, ...outfield]) => outfield.reduce((sum, { x }) => sum + x, 0) / outfield.length;
    expect(heightOf(withBall)).toBeGreaterThan(heightOf(withoutBall));
    expect(extentOf(withBall).width).toBeGreaterThan(extentOf(withoutBall).width);
  }
});

test('a goal ends its spell, and the last minutes end where the play does', () => {
  const [first, second] = spellsBetweenGoals(record);
  const goalsIn = (spell) => figuresOf(record, play, spell).map(({ goals }) => goals);
  expect([first.score, goalsIn(first)]).toEqual([[0, 0], second.score]);
  const shootout = momentOf(record.events.find(({ period }) => period === 5));
  expect(lastMinutesOf(record, 15)).toEqual({ from: shootout - 900, to: shootout });
  expect(lastMinutesOf(recordAt(record, 99), 15)).toEqual({ from: 0, to: 100 });
  expect(halvesOf(recordAt(record, -1))).toEqual([]);
});

test('live figures hold only passes that have been seen to end, and all that were played five seconds ago', () => {
  const analyser = new Analyser();
  const passes = play.actions.filter(({ type }) => type === 'pass' || type === 'cross');
  for (let moment = 0; moment < 700; moment += 7) {
    const shown = recordAt(record, moment);
    const counted = sum(analyser.figures(shown, wholeMatch(shown)), (team) => team.passes);
    expect(counted, `${moment}`).toBeLessThanOrEqual(passes.filter(({ end }) => end <= moment).length);
    expect(counted, `${moment}`).toBeGreaterThanOrEqual(passes.filter((pass) => pass.moment <= moment - 5).length);
  }
});

test('an answer is the same after winding back, a late batch or another match', () => {
  const other = wholeRecord(playOut(startMatch(setupOf(), 'other', tuning), [], 10));
  const silent = { ...recordAt(record, 200), moment: 260 };
  const analyser = new Analyser();
  const at = (moment) => recordAt(record, moment);
  for (const shown of [at(-1), at(100), silent, at(300), at(150), at(400), other, at(50)])
    expect(analyser.figures(shown, wholeMatch(shown))).toEqual(figuresOf(shown, playByPlay(shown), wholeMatch(shown)));
});
