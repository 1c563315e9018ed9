import { expect, test } from 'vitest';
import { runsAhead } from './shown-desk.ts';

const onPitch = (whereabouts) => [{ id: 'a', whereabouts }];

test.each([
  ['an injury', { injured: ['a'], sentOff: [] }, 'injured'],
  ['a red card', { injured: [], sentOff: ['a'] }, 'sent-off'],
])('the board keeps %s to itself until the pitch has shown it', (_, desk, whereabouts) => {
  expect(runsAhead(desk, 'play', onPitch('playing'))).toBe(true);
  expect(runsAhead(desk, 'play', onPitch(whereabouts))).toBe(false);
});

test('a substitution that is only pending shows on the board at once', () => {
  expect(runsAhead({ injured: [], sentOff: [] }, 'play', onPitch('playing'))).toBe(false);
});

test('the board closes only when the pitch has shown the last whistle', () => {
  expect(['play', 'break', 'shootout', 'over'].map((phase) => runsAhead(null, phase, []))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
