import assert from 'node:assert/strict';
import { wholeRecord } from '../../view/programme.ts';
import { reportOf } from '../../view/report.ts';
import { momentOf } from '../events.ts';
import { unpackTouch } from '../touches.ts';

const other = (side) => (side === 'home' ? 'away' : 'home');

function assertOrder(events) {
  const timeOf = ({ period, minute, added }) => period * 1e6 + minute * 1e3 + added;
  for (const [index, event] of events.entries()) {
    assert.equal(event.seq, index + 1);
    assert.ok(Number.isInteger(event.second) && event.second >= 0 && event.second < 60, 'each event has its second');
    if (index === 0) continue;
    assert.ok(
      momentOf(event) >= momentOf(events[index - 1]) && timeOf(event) >= timeOf(events[index - 1]),
      `time runs backwards at ${event.seq}`,
    );
  }
  assert.deepEqual(
    events.filter(({ type }) => type === 'full-time'),
    [events.at(-1)],
  );
}

/** Follows who is on the pitch from the events alone, as an outside program would. */
function assertPlayers({ events, sequences, setup }) {
  const sides = Object.fromEntries(
    ['home', 'away'].map((side) => [
      side,
      { on: new Set(), hurt: new Set(), used: new Set(), booked: new Set(), made: 0, stoppages: new Set(), kicked: [] },
    ]),
  );
  const touches = sequences.map(unpackTouch);
  let next = 0;
  let restartTick = 0;
  for (const event of events) {
    for (; next < touches.length && touches[next].moment <= momentOf(event) && event.second > 0; next++) {
      const { side, stage, player, moment } = touches[next];
      const owner = stage === 'lost' ? other(side) : side;
      assert.ok(moment >= (touches[next - 1]?.moment ?? 0), 'touches are in order');
      const { id } = setup.teams[owner === 'home' ? 0 : 1].players[player];
      assert.ok(
        sides[owner].on.has(id) || sides[owner].leftAt?.[id] > moment,
        `${id} touches the ball from off the pitch`,
      );
    }
    if (event.type === 'period-start') restartTick = event.tick;
    const team = sides[event.side];
    if (event.type === 'shape') {
      if (team.used.size === 0) for (const id of event.withBall.players) team.used.add(id) && team.on.add(id);
      team.keeper = event.withBall.players[0];
      assert.equal(new Set(event.withBall.players).size, 11);
      assert.deepEqual(event.withBall.players.toSorted(), event.withoutBall.players.toSorted());
      assert.equal(event.withBall.players[0], event.withoutBall.players[0]);
      assert.ok([...team.on].every((id) => event.withBall.players.includes(id)));
    }
    if (!event.player) continue;
    assert.ok(
      team.on.has(event.player) || (event.type === 'substitution' && team.hurt.delete(event.player)),
      `${event.type} ${event.seq} is by a player who is off the pitch`,
    );
    if (event.assist) assert.ok(team.on.has(event.assist) && event.assist !== event.player);
    if (event.type === 'injury') team.on.delete(event.player) && team.hurt.add(event.player);
    if (event.type === 'card') {
      assert.ok(
        event.card === 'red' || team.booked.has(event.player) === (event.card === 'second-yellow'),
        'a second yellow is a red',
      );
      if (event.card === 'yellow') team.booked.add(event.player);
      else team.on.delete(event.player);
    }
    if (event.type === 'substitution') {
      assert.ok(!team.used.has(event.on), 'nobody returns');
      team.leftAt = { ...team.leftAt, [event.player]: momentOf(event) };
      team.on.delete(event.player);
      team.on.add(event.on);
      team.used.add(event.on);
      if (event.tick !== restartTick) team.stoppages.add(event.tick);
      const extra = Number(event.period > 2);
      assert.ok(
        ++team.made <= 5 + extra &&
          team.stoppages.size <= 3 + extra &&
          (event.period < 5 || event.player === team.keeper),
        'five substitutions in three stoppages',
      );
      if (event.player === team.keeper) team.keeper = event.on;
    }
    if (event.type === 'shootout-kick') {
      const kickers = Math.min(sides.home.on.size, sides.away.on.size);
      const earlier = team.kicked.length - kickers;
      assert.ok(
        earlier < 0 ? !team.kicked.includes(event.player) : team.kicked[earlier] === event.player,
        'nobody kicks twice before all have kicked once',
      );
      team.kicked.push(event.player);
    }
  }
  const { awarded } = events.at(-1);
  for (const [side, { on }] of Object.entries(sides))
    assert.ok(on.size >= 7 || awarded || events.at(-1).second === 59, `${side} played on with ${on.size}`);
}

function assertShootout(kicks) {
  const score = { home: 0, away: 0 };
  const taken = { home: 0, away: 0 };
  for (const [index, { side, scored }] of kicks.entries()) {
    assert.notEqual(side, kicks[index - 1]?.side);
    taken[side]++;
    score[side] += Number(scored);
    const rounds = Math.max(5, taken.home, taken.away);
    const decided = ['home', 'away'].some((one) => score[one] > score[other(one)] + rounds - taken[other(one)]);
    assert.equal(decided, index === kicks.length - 1, 'a shoot-out stops once it is decided');
  }
}

function assertReport(match) {
  const report = reportOf(wholeRecord(match));
  const total = (team, figure) => team.players.reduce((sum, player) => sum + player[figure], 0);
  for (const [index, team] of report.teams.entries()) {
    const them = report.teams[1 - index];
    assert.equal(report.score[index], match.teams[index].goals);
    assert.equal(total(team, 'goals') + total(them, 'ownGoals'), report.score[index]);
    for (const figure of ['shots', 'fouls', 'yellows']) assert.equal(total(team, figure), team.statistics[figure]);
    assert.equal(team.statistics.onTarget, total(team, 'goals') + total(them, 'saves'));
    assert.equal(team.players.filter(({ starter }) => starter).length, 11);
    assert.equal(
      team.players.filter(({ rating }) => rating >= 1 && rating <= 10).length,
      11 + team.statistics.substitutions,
    );
    const { ids } = match.teams[index].selection.squad;
    assert.deepEqual(
      team.shapes.withoutBall.players,
      match.teams[index].selection.withoutBall.players.map((player) => ids[player]),
    );
  }
  if (report.awarded) return;
  const { knockout, firstLeg } = match.setup;
  const [home, away] =
    report.shootout ?? report.score.map((goals, index) => goals + (knockout && firstLeg ? firstLeg[index] : 0));
  assert.equal(report.winner, home === away ? null : home > away ? 'home' : 'away');
  assert.ok(report.winner !== null || !knockout, 'a tie has a winner');
  assertShootout(match.events.filter(({ type }) => type === 'shootout-kick'));
}

/** Every law that can be read off a finished match. */
export function assertLawful(match) {
  assertOrder(match.events);
  assertPlayers(match);
  assertReport(match);
}
