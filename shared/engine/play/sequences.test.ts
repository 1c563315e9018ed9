import { expect, test } from 'vitest';
import { mean } from '../../squad/averages.ts';
import { LAST_SECOND, momentOf, TICK_SECONDS } from '../events.ts';
import { startMatch } from '../match.ts';
import { playOut } from '../step.ts';
import { eventsOf, setupOf, tuning } from '../testing/matches.ts';
import { momentOfPacked } from '../touches.ts';

function matchesWith(sequences) {
  const withTuning = { ...tuning, play: { ...tuning.play, sequences } };
  return Array.from({ length: 10 }, (_, seed) => playOut(startMatch(setupOf(), `${seed}`, withTuning)));
}

test.each([1, 2, 3, 4])('with %i sequences a minute, each touch has a second of its own within the minute', (count) => {
  for (const match of matchesWith(count)) {
    const moments = match.sequences.map(momentOfPacked);
    const shots = eventsOf(match, 'shot').map(momentOf);
    expect(moments.filter((moment, index) => moment <= moments[index - 1] || shots.includes(moment))).toEqual([]);
    expect([...moments, ...shots].filter((moment) => [0, LAST_SECOND].includes(moment % TICK_SECONDS))).toEqual([]);
  }
});

test('a miss leaves time for a goal kick', () => {
  const waits = matchesWith(tuning.play.sequences).flatMap((match) =>
    eventsOf(match, 'shot')
      .filter(({ outcome }) => outcome === 'missed')
      .map(momentOf)
      .flatMap((shot) => {
        const next = match.sequences.map(momentOfPacked).find((moment) => moment > shot);
        return next === undefined ? [] : next - shot;
      }),
  );
  expect(mean(waits)).toBeGreaterThan(15);
});
