import { expect, test } from 'vitest';
import { clubPlan, planFor } from '../../manager/pick-plan.ts';
import { generateIdentities } from '../../squad/clubs.ts';
import { defaultRoles } from '../../tactics/roles.ts';
import { restoreMatch, saveMatch } from '../checkpoint.ts';
import { startMatch } from '../match.ts';
import { playOut } from '../step.ts';
import { brutal, desk, gentle, give, matchAt, setupOf, teamNumber, tuning } from '../testing/matches.ts';
import { nearestStyle, STYLES, styleOf } from './styles.ts';

const inStyle = (number, { opening }, control) => ({
  ...teamNumber(number),
  plan: planFor(teamNumber(number), opening, tuning),
  control,
});
const PAIRINGS = STYLES.flatMap((ours) => STYLES.map((theirs) => [ours, theirs]));
const setupFor = ([ours, theirs], number, control = 'normal') =>
  setupOf({ teams: [inStyle(number, ours, 'hard'), inStyle(number + 1, theirs, control)] });
const movesIn = (notices) => notices.filter(({ side, by }) => side === 'home' && by === 'assistant');

/** The same match as anyone has seen it, with another seed and all that the away side keeps private changed. */
function withOtherSecrets(match) {
  const saved = saveMatch(match);
  const away = saved.teams[1];
  const { plan } = away.selection;
  for (const lever in plan.levers) plan.levers[lever] = plan.levers[lever] > 0 ? -2 : 2;
  for (const phase of ['withBall', 'withoutBall']) plan[phase].roles = defaultRoles(phase, plan[phase].formation);
  Object.assign(plan, { lane: 'left', cover: 'right', orders: [{ when: { fromMinute: 119 }, make: { lane: null } }] });
  away.form = 0.9;
  const [home, theirs] = match.setup.teams;
  return restoreMatch({ ...match.setup, teams: [home, { ...theirs, plan }] }, 'another seed', gentle, saved);
}

test('the hard level knows nothing of the other side’s levers, roles, orders or next change, nor of the seed', () => {
  let moves = 0;
  for (const [number, pairing] of PAIRINGS.entries()) {
    const match = startMatch(setupFor(pairing, number, 'manager'), `${number}`, gentle);
    while (match.phase !== 'over') {
      const isReview = match.tick % 12 === 9 || match.phase === 'break' || [57, 71].includes(match.minute);
      const twin = isReview && withOtherSecrets(match);
      const before = match.notices.length;
      give(match, 'away');
      if (!twin) continue;
      give(twin, 'away', { type: 'instruct', withBall: { formation: '5-4-1' }, withoutBall: { formation: '3-4-3' } });
      const made = movesIn(match.notices.slice(before));
      expect(movesIn(twin.notices.slice(before)), `seed ${number}, tick ${match.tick}`).toEqual(made);
      moves += made.length;
    }
  }
  expect(moves).toBeGreaterThan(100);
});

test('the hard level changes shapes and levers, plays to its star and marks theirs, and keeps to its style', () => {
  const changed = new Set();
  for (const [number, pairing] of PAIRINGS.entries()) {
    const { signature, opening, defendsIn } = pairing[0];
    const match = playOut(startMatch(setupFor(pairing, number), `${number}`, tuning));
    for (const { command } of movesIn(match.notices)) {
      for (const part in command) if (command[part]) changed.add(part);
      if (command.levers) expect(command.levers[signature] * opening.levers[signature]).toBeGreaterThan(0);
      if (command.withoutBall)
        expect([opening.withoutBall.formation, ...defendsIn]).toContain(command.withoutBall.formation);
    }
  }
  expect([...changed]).toEqual(expect.arrayContaining(['withBall', 'withoutBall', 'levers', 'lane', 'cover', 'mark']));
});

test('the hard level gives only legal commands, and plays on alike from a checkpoint, however many players are lost', () => {
  for (const [number, pairing] of PAIRINGS.entries()) {
    const setup = { ...setupFor(pairing, number, 'hard'), knockout: true };
    const match = playOut(startMatch(setup, `${number}`, brutal), [], 30);
    const restored = playOut(restoreMatch(setup, `${number}`, brutal, saveMatch(match)));
    expect(restored.events, `seed ${number}`).toEqual(playOut(match).events);
    expect(
      match.notices.filter(({ cancelled }) => cancelled),
      `seed ${number}`,
    ).toEqual([]);
  }
});

test('under a classic model, which has no levers or marking, the hard level keeps its plan', () => {
  const match = matchAt(40, { control: 'hard', model: 'lines' });
  expect(desk(match).plan).toEqual(teamNumber(0).plan);
});

test('a club kicks off in its own style whatever its squad, and every style is common', () => {
  const clubs = generateIdentities('styles', 120);
  for (const style of STYLES) {
    const own = clubs.filter((club) => styleOf(club) === style);
    expect(own.length).toBeGreaterThan(10);
    for (const [number, level] of ['easy', 'normal', 'hard'].entries()) {
      const plan = clubPlan({ ...teamNumber(number), name: own[0].name }, tuning, level);
      expect(nearestStyle(plan.levers)).toBe(style);
    }
  }
});

test('a name keeps its style from one release to the next', () => {
  expect(
    ['Ashford United', 'Millgate Town', 'Wynwick Rovers'].map((name) => styleOf({ name }).id),
  ).toMatchInlineSnapshot(`
    [
      "wing-raiders",
      "counter-punchers",
      "counter-punchers",
    ]
  `);
});
