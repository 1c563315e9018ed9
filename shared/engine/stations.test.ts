import { describe, expect, test } from 'vitest';
import { planFor } from '../manager/pick-plan.ts';
import { decodePlay, encodePlay } from '../protocol/play-code.ts';
import { typicalAttributes } from '../squad/attributes.ts';
import { SQUAD_PLACES } from '../squad/generate.ts';
import { CENTRE, LEFT, RIGHT } from '../tactics/lanes.ts';
import { NEUTRAL_LEVERS } from '../tactics/levers.ts';
import { defaultRoles } from '../tactics/roles.ts';
import { stationsOf } from '../tactics/stations.ts';
import { RELEASES_EARLY, traitsIn } from '../tactics/traits.ts';
import { wholeRecord } from '../view/programme.ts';
import { BEFORE_KICK_OFF } from './events.ts';
import { startMatch } from './match.ts';
import { playOut } from './step.ts';
import { befall, desk, eventsOf, gentle, give, matchAt, setupOf, swaps, verdict } from './testing/matches.ts';
import { unpackTouch } from './touches.ts';

/** Typical players rated 12 but for those given by shirt, with default roles and levers. */
function side(formation, ratings = {}) {
  const players = SQUAD_PLACES.map(([number, ...positions]) => ({
    id: `p${number}`,
    name: 'Typical',
    number,
    age: 25,
    positions,
    attributes: typicalAttributes(positions[0], ratings[number] ?? 12),
  }));
  const shape = (phase) => ({ formation, roles: defaultRoles(phase, formation) });
  const tactic = { withBall: shape('withBall'), withoutBall: shape('withoutBall'), levers: NEUTRAL_LEVERS };
  return { players, plan: planFor({ players }, tactic, gentle) };
}

/** The home side's attacks over many matches: by lane, those tried and those that got up it, and each player's touches. */
function attacksOf(home, away) {
  const setup = setupOf({ home, away, neutral: true });
  const totals = { attempts: [0, 0, 0], entries: [0, 0, 0], touches: {} };
  for (let seed = 0; seed < 150; seed++) {
    const { teams, sequences } = playOut(startMatch(setup, `${seed}`, gentle));
    for (const count of ['attempts', 'entries'])
      for (const [lane, more] of teams[0].tally[count].entries()) totals[count][lane] += more;
    for (const touch of sequences.map(unpackTouch).filter(({ side, stage }) => side === 'home' && stage !== 'lost')) {
      const { id } = home.players[touch.player];
      totals.touches[id] = (totals.touches[id] ?? 0) + 1;
    }
  }
  return { ...totals, success: totals.entries.map((entries, lane) => entries / totals.attempts[lane]) };
}

describe('stations', () => {
  test('are public from kick-off, and again whenever a lever moves them', () => {
    const match = matchAt(10, { home: side('4-4-2') });
    give(match, 'home', { type: 'instruct', levers: { line: 2 } });
    const { plan } = desk(match);
    const [first, second] = eventsOf(match, 'shape').filter((event) => event.side === 'home');
    expect(first.withoutBall.stations).toEqual(stationsOf('withoutBall', plan.withoutBall));
    expect(second).toMatchObject({ tick: 10, withBall: first.withBall });
    expect(second.withoutBall.stations).toEqual(stationsOf('withoutBall', plan.withoutBall, plan.levers));
  });

  test('come with traits, which follow an instruction that moves nobody, and stay as they are without one', () => {
    const match = matchAt(10, { home: side('4-4-2') });
    give(match, 'home', { type: 'instruct', levers: { tempo: 2 } });
    give(match, 'home', { type: 'instruct', levers: { tempo: 2 }, lane: 'left' });
    const [first, second, ...more] = eventsOf(match, 'shape').filter((event) => event.side === 'home');
    expect(first.withBall.traits).toEqual(traitsIn('withBall', { formation: '4-4-2' }));
    expect(second.withBall.traits).toEqual(first.withBall.traits.map((traits) => traits | RELEASES_EARLY));
    expect([second.withBall.stations, more]).toEqual([first.withBall.stations, []]);
  });

  test('reach a viewer as they were, with whoever is marked', () => {
    const match = matchAt(10);
    give(match, 'home', { type: 'instruct', levers: { width: -2 }, mark: 'p10' });
    const record = wholeRecord(match);
    const code = encodePlay(record, BEFORE_KICK_OFF, record.teams);
    expect(eventsOf(match, 'shape').at(-1).mark).toBe('p10');
    expect(decodePlay(code, BEFORE_KICK_OFF, record.moment, record.teams).events).toEqual(record.events);
  });

  test('let a diamond through the middle of a flat four, and the flat four round its outside', () => {
    const diamond = attacksOf(side('4-1-2-1-2'), side('4-4-2'));
    const flat = attacksOf(side('4-4-2'), side('4-1-2-1-2'));
    expect(diamond.success[CENTRE]).toBeGreaterThan(diamond.success[LEFT] + 0.05);
    expect(flat.success[LEFT]).toBeGreaterThan(diamond.success[LEFT] + 0.05);
  });

  test('leave a hole where a player was sent off, which attacks then seek', () => {
    const match = matchAt(1, { home: side('4-4-2'), away: side('4-4-2') });
    const leftBack = 1;
    befall(match, 'red', leftBack, 'away');
    give(match, 'home');
    const { overloads, left, notRight } = match.teams[0].matchup;
    const finalThird = overloads.zones.slice(6);
    expect(finalThird[RIGHT]).toBeGreaterThan(1.5 * finalThird[LEFT]);
    expect(256 - notRight).toBeGreaterThan(1.2 * left);
  });
});

test('a star winger against a weak full-back gets the ball more, and gets up that lane more', () => {
  const { attempts, success, touches } = attacksOf(side('4-3-3', { 11: 17 }), side('4-3-3', { 2: 9, 12: 9 }));
  expect(attempts[LEFT]).toBeGreaterThan(1.3 * attempts[RIGHT]);
  expect(success[LEFT]).toBeGreaterThan(success[RIGHT] + 0.08);
  expect(touches.p11).toBeGreaterThan(1.5 * touches.p7);
});

describe('marking', () => {
  const isMarking = ({ teams: [, away] }) => away.matchup.edges !== away.sheet.attackers.edges;

  test('keeps the ball from a star, and lets the others have more of it', () => {
    const [stars, plain] = [side('4-3-3', { 11: 17 }), side('4-3-3')];
    const free = attacksOf(stars, plain).touches;
    const marked = attacksOf(stars, { ...plain, plan: { ...plain.plan, mark: 'p11' } }).touches;
    expect(marked.p11).toBeLessThan(0.9 * free.p11);
    expect(marked.p9 + marked.p7).toBeGreaterThan(free.p9 + free.p7);
  });

  test('waits at no cost for a substitute to come on, and ends when the marked man leaves', () => {
    const match = matchAt(10);
    const [{ on }, { on: next }] = swaps(match, 2, 'away');
    give(match, 'home', { type: 'instruct', mark: on });
    expect(isMarking(match)).toBe(false);
    give(match, 'away', { type: 'substitute', ...swaps(match, 1, 'away')[0] });
    expect(isMarking(match)).toBe(true);
    give(match, 'away', { type: 'substitute', off: on, on: next });
    expect(isMarking(match)).toBe(false);
  });

  test('can be ordered in the lobby or by a standing order, and called off', () => {
    const match = matchAt(0);
    const [first, second] = match.setup.teams[1].plan.withBall.players.slice(-2);
    give(match, 'home', {
      type: 'instruct',
      mark: first,
      orders: [{ when: { fromMinute: 2 }, make: { mark: second } }],
    });
    expect([desk(match).plan.mark, isMarking(match)]).toEqual([first, true]);
    give(match, 'home');
    expect(desk(match).plan.mark).toBe(second);
    give(match, 'home', { type: 'instruct', mark: null });
    expect([desk(match).plan.mark, isMarking(match)]).toEqual([undefined, false]);
  });

  test("is refused for somebody who is not in the other side's squad, but ignored in a lobby's plan", () => {
    const command = { type: 'instruct', mark: 'nobody' };
    expect(verdict(matchAt(5), command)).toBe('unknown-player');
    const match = matchAt(0);
    expect(give(match, 'home', command)[0].cancelled).toBeNull();
    expect([isMarking(match), eventsOf(match, 'shape')[0].mark]).toEqual([false, undefined]);
  });

  test('of a stranger in an order from the lobby does not block later changes to the orders', () => {
    const marking = (mark) => ({ when: { fromMinute: 80 }, make: { mark } });
    const match = matchAt(0);
    give(match, 'home', { type: 'instruct', orders: [marking('nobody')] });
    const adding = (order) => give(match, 'home', { type: 'instruct', orders: [marking('nobody'), order] })[0];
    expect(adding({ when: { fromMinute: 85 }, make: { cover: 'left' } }).cancelled).toBeNull();
    expect(adding(marking('another')).cancelled.code).toBe('unknown-player');
  });
});
