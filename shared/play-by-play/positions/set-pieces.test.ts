import { expect, test } from 'vitest';
import { brutal } from '../../engine/testing/matches.ts';
import { distance } from '../geometry.ts';
import { playByPlay } from '../play-by-play.ts';
import { find, onGround } from '../testing/faults.ts';
import { firstRecord } from '../testing/records.ts';

const has = (wanted) => (record) => record.events.some(wanted);
const isDirect = ({ kind, x }) => kind === 'free-kick' && x < 84;
const isCrossed = ({ kind, header }) => kind === 'free-kick' && header;
const PLAYS = [
  firstRecord((record) => has(isDirect)(record) && has(isCrossed)(record)),
  firstRecord(
    has(({ kind, outcome }) => kind === 'penalty' && outcome === 'goal'),
    { withTuning: brutal },
  ),
].map(playByPlay);

/** The pitch just before each such action, with the side that takes it attacking towards x = 105. */
function before(wanted) {
  const found = PLAYS.flatMap((play) =>
    play.actions.flatMap((action) => {
      const scene = play.at(Math.max(0, action.moment - 0.25));
      if (!wanted(action, scene.situation)) return [];
      const players = scene.players.map((player) => ({ ...player, ...onGround(action, player) }));
      const ours = players.filter(({ side }) => side === action.side);
      return { action, play, ours, theirs: players.filter(({ side }) => side !== action.side) };
    }),
  );
  expect(found.length).toBeGreaterThan(0);
  return found;
}

const inBox = ({ x, y }) => x > 88.5 && Math.abs(y - 34) < 20.16;
const mostly = (cases, holds) => cases.filter(holds).length / cases.length;

test('both sides are in their own halves at a kick-off', () => {
  for (const { ours, theirs } of before(({ type }) => type === 'kick-off'))
    expect([ours.filter(({ x }) => x > 53.5), theirs.filter(({ x }) => x < 51)]).toEqual([[], []]);
});

test('a corner is taken from the flag, into a full box', () => {
  const corners = before(({ type }) => type === 'corner');
  for (const { action } of corners)
    expect([action.from.x > 104, Math.abs(action.from.y - 34) > 33]).toEqual([true, true]);
  expect(
    mostly(corners, ({ ours, theirs }) => ours.filter(inBox).length >= 3 && theirs.filter(inBox).length >= 6),
  ).toBeGreaterThan(0.8);
});

test('a wall stands ten yards from a free kick near goal', () => {
  const kicks = before(({ from }, situation) => situation === 'free-kick' && from.x > 76);
  const hasWall = ({ action, theirs }) => {
    const wall = theirs.filter((player) => Math.abs(distance(player, action.from) - 9.3) < 1.2);
    return wall.some((one) => wall.some((other) => other !== one && distance(one, other) < 1.5));
  };
  expect(mostly(kicks, hasWall)).toBeGreaterThan(0.6);
});

test('only the taker and the goalkeeper, on his line, are in the box at a penalty', () => {
  for (const { action, ours, theirs } of before((_, situation) => situation === 'penalty')) {
    expect(action.from).toEqual({ x: 94, y: 34 });
    expect(ours.filter(inBox).map(({ player }) => player)).toEqual([action.player]);
    expect(theirs.filter(inBox).map(({ keeper, x }) => keeper && x > 104)).toEqual([true]);
  }
});

test('a throw-in is taken from the touchline, and a goal kick from the six-yard box', () => {
  for (const { action } of before(({ type }) => type === 'throw-in')) expect(Math.abs(action.from.y - 34)).toBe(34);
  for (const { action } of before(({ type }) => type === 'goal-kick')) expect(action.from.x).toBe(5.5);
});

test('a goal ends between the posts, past a goalkeeper who dives', () => {
  const goals = before(({ type, completed }) => type === 'shot' && completed);
  for (const { action } of goals) expect([action.to.x > 105, Math.abs(action.to.y - 34) < 3.66]).toEqual([true, true]);
  expect(
    mostly(goals, ({ action, play }) => play.at(action.end).players.some(({ pose }) => pose === 'diving')),
  ).toBeGreaterThan(0.5);
});

test('a miss goes wide or over the bar, and some do each', () => {
  const overTheBar = before(({ outcome }) => outcome === 'missed').map(({ action, play }) => {
    let moment = action.moment;
    while (moment < action.end && onGround(action, play.at(moment).ball).x < 105) moment += 0.01;
    const { ball, ballHeight } = play.at(moment);
    const wide = Math.abs(ball.y - 34) > 3.66;
    expect(wide || ballHeight > 2.44).toBe(true);
    return !wide;
  });
  expect(new Set(overTheBar)).toEqual(new Set([true, false]));
});

test('a free kick on the wing may be crossed, into a box that both sides have filled', () => {
  const crossed = before(
    ({ type, high, from, to }) => type === 'free-kick' && high && Math.abs(from.y - 34) > 14 && inBox(to),
  );
  const near = (players) => players.filter(({ x }) => x > 82).length;
  expect(mostly(crossed, ({ ours, theirs }) => near(ours) >= 4 && near(theirs) >= 5)).toBeGreaterThanOrEqual(0.5);
});

test('the attackers run in as a free kick is crossed', () => {
  const crossed = before(({ type, high, from, to }) => type === 'free-kick' && high && from.x > 76 && to.x > 88.5);
  for (const { action, play, ours } of crossed) {
    const { players } = play.at(action.end);
    const gained = ({ side, player, x }) => onGround(action, find({ players }, side, player)).x - x;
    expect(ours.filter((player) => gained(player) > 2).length).toBeGreaterThanOrEqual(3);
  }
});
