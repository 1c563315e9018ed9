import { expect, test } from 'vitest';
import { planFor } from '../../manager/pick-plan.ts';
import { FORMATION_IDS, FORMATIONS } from '../../tactics/formations.ts';
import { NEUTRAL_LEVERS } from '../../tactics/levers.ts';
import { PHASES, ROLE_TOTAL } from '../../tactics/role.ts';
import { defaultRoles, ROLES, rolesFor } from '../../tactics/roles.ts';
import { GUARD } from '../channels.ts';
import { MODELS } from '../setup.ts';
import { befall, give, matchAt, teamNumber, tuning } from '../testing/matches.ts';

function planIn(formation, withoutBall = formation) {
  const shape = (phase, id) => ({ formation: id, roles: defaultRoles(phase, id) });
  return planFor(
    teamNumber(0),
    { withBall: shape('withBall', formation), withoutBall: shape('withoutBall', withoutBall), levers: NEUTRAL_LEVERS },
    tuning,
  );
}

const homeWith = (plan, model = 'possession') => matchAt(1, { model, home: { plan } }).teams[0];
const odds = ({ matchup: { ball, press, lane, chance, quality, keeper, long, fouls } }) => ({
  ball,
  press,
  lane,
  chance,
  quality,
  keeper,
  long,
  fouls,
});

test('there are 12 formations, and 68 roles with names of their own that each share out the same effort', () => {
  // The README and the docs give these counts too.
  expect([FORMATION_IDS.length, ROLES.withBall.length, ROLES.withoutBall.length]).toEqual([12, 40, 28]);
  const roles = PHASES.flatMap((phase) => ROLES[phase]);
  expect(new Set(roles.map(({ id }) => id)).size).toBe(roles.length);
  for (const { id, jobs } of roles)
    expect(
      Object.values(jobs).reduce((sum, effort) => sum + effort),
      id,
    ).toBe(ROLE_TOTAL);
});

test("every role moves one of its side's strengths by 3% or more from every other that could fill its slot", () => {
  for (const phase of PHASES) {
    for (const formation of ['4-3-3', '4-2-3-1']) {
      const plan = planIn(formation);
      for (const [slot, { position }] of FORMATIONS[formation].entries()) {
        const roles = rolesFor(phase, position);
        const sheets = roles.map(
          ({ id }) =>
            homeWith({ ...plan, [phase]: { ...plan[phase], roles: plan[phase].roles.with(slot, id) } }).sheet.strength,
        );
        for (const [one, sheet] of sheets.entries()) {
          for (const [other, earlier] of sheets.slice(0, one).entries()) {
            const most = Math.max(...sheet.map((strength, channel) => Math.abs(strength / earlier[channel] - 1)));
            expect(most, `${roles[one].id} and ${roles[other].id}`).toBeGreaterThan(0.03);
          }
        }
      }
    }
  }
});

test('players who travel far between the two shapes tire, and leave gaps on the counter', () => {
  const plan = planIn('4-4-2');
  const { players } = plan.withoutBall;
  const near = homeWith(plan).sheet;
  const far = homeWith({
    ...plan,
    withoutBall: { ...plan.withoutBall, players: players.with(1, players[4]).with(4, players[1]) },
  }).sheet;
  expect(far.fade).toBeGreaterThan(near.fade * 1.03);
  expect(far.strength[GUARD]).toBeLessThan(near.strength[GUARD] * 0.9);
});

test.each(MODELS)('under %s a side is weaker for a sending-off', (model) => {
  const [full, short] = [matchAt(1, { model }), matchAt(1, { model })];
  befall(short, 'red', 6);
  for (const match of [full, short]) give(match, 'home');
  expect(short.teams[0].matchup.ball).toBeLessThan(0.95 * full.teams[0].matchup.ball);
});

test.each(MODELS)('under %s a neutral ground takes the home advantage away', (model) => {
  const ball = (neutral) => matchAt(1, { model, neutral }).teams[0].matchup.ball;
  expect(ball(false)).toBeGreaterThan(1.02 * ball(true));
});

test('under sums neither formation nor levers matter', () => {
  const plan = planIn('4-4-2');
  const other = { ...planIn('3-5-2'), levers: { ...NEUTRAL_LEVERS, directness: 2, tackling: 2 } };
  for (const phase of PHASES) other[phase] = { ...other[phase], players: plan[phase].players };
  expect(odds(homeWith(other, 'sums'))).toEqual(odds(homeWith(plan, 'sums')));
});

test('under lines 3-5-2 has more of the ball than 4-4-2, and 4-3-3 less but makes more of it', () => {
  const [packed, flat, front] = ['3-5-2', '4-4-2', '4-3-3'].map(
    (formation) => homeWith(planIn(formation), 'lines').matchup,
  );
  expect(packed.ball).toBeGreaterThan(1.1 * flat.ball);
  expect(flat.ball).toBeGreaterThan(1.1 * front.ball);
  expect(front.chance[0]).toBeGreaterThan(1.1 * flat.chance[0]);
});
