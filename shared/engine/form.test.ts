import { expect, test } from 'vitest';
import { readTuning } from '../../tuning/read.ts';
import { teamsRated } from '../manager/fixtures.ts';
import { restoreMatch, saveMatch } from './checkpoint.ts';
import { startMatch } from './match.ts';
import type { Setup } from './setup.ts';
import { playOut } from './step.ts';

const tuning = readTuning();
const [home, away] = [0, 1].map(teamsRated('form', 12, tuning));

function setupWith(points?: number): Setup {
  const form = points === undefined ? undefined : home.players.map(() => points);
  return { model: 'possession', neutral: true, knockout: false, teams: [{ ...home, form }, away] };
}

test('a point of form is worth a point of rating, in that match alone', () => {
  const [good, usual, poor] = [1, undefined, -1].map((form) => startMatch(setupWith(form), 's', tuning).teams[0].sheet);
  expect([good.general - usual.general, good.keeper - usual.keeper]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  expect(poor.strength.filter((strength, channel) => strength >= usual.strength[channel])).toEqual([]);
});

test('a match that is restored keeps its players’ form', () => {
  const setup = setupWith(0.5);
  const match = playOut(startMatch(setup, 's', tuning), [], 30);
  const restored = restoreMatch(setup, 's', tuning, saveMatch(match));
  expect(playOut(restored).events).toEqual(playOut(match).events);
});
