import { expect, test } from 'vitest';
import { pickPlan } from '../../manager/pick-plan.ts';
import { NEUTRAL_LEVERS } from '../../tactics/levers.ts';
import { talliesOf } from '../../view/tallies.ts';
import { playOut } from '../step.ts';
import { befall, desk, give, matchAt, teamNumber, tuning } from '../testing/matches.ts';

const playing = (number, levers, control = 'manager') => ({
  control,
  plan: { ...teamNumber(number).plan, levers: { ...NEUTRAL_LEVERS, ...levers } },
});

test('what the AI manager reads of the other side is what anyone can count from the play', () => {
  const match = playOut(matchAt(0));
  expect(match.teams.map(({ tally }) => tally)).toEqual(talliesOf(match.sequences));
});

test('the AI manager goes direct against a high press', () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => `${seed}`);
  const terms = { home: playing(0, { directness: -1 }, 'normal'), away: playing(1, { press: 2, line: 2 }) };
  expect(
    seeds.filter((seed) => desk(matchAt(70, terms, seed)).plan.levers.directness > 0).length,
  ).toBeGreaterThanOrEqual(18);
});

test('the AI manager chases a deficit and protects a lead', () => {
  const match = matchAt(10, { control: 'normal' });
  match.teams[1].goals += 9;
  playOut(match, [], 88);
  expect([desk(match).plan.levers.mentality, desk(match, 'away').plan.levers.mentality]).toEqual([2, -2]);
});

test('the AI manager fills the hole that a sent-off defender leaves', () => {
  const match = matchAt(10, { control: 'normal' });
  const off = befall(match, 'red', 2);
  give(match, 'home');
  expect(desk(match).plan.withoutBall.players.indexOf(off)).toBeGreaterThan(4);
});

test('a line-up leaves out the unavailable and rests the exhausted', () => {
  const { players, plan } = teamNumber(0);
  const [, out, tired] = plan.withBall.players;
  const picked = pickPlan({ players, unavailable: [out], fitness: { [tired]: 40 } }, tuning).withBall.players;
  expect(picked.filter((id) => id === out || id === tired)).toEqual([]);
});

test('the reserve goalkeeper is not fresh legs', () => {
  const { players, plan } = teamNumber(0);
  const twelve = players.filter(({ id, positions }) => positions[0] === 'GK' || plan.withBall.players.includes(id));
  const match = playOut(matchAt(0, { home: { players: twelve, control: 'normal' } }));
  expect(match.events.filter(({ type }) => type === 'substitution')).toEqual([]);
});
