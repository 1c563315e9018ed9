import { momentOf } from '../../engine/events.ts';
import { indexOfSide, otherSide } from '../../engine/sides.ts';
import { unpackTouch } from '../../engine/touches.ts';
import { recordAt } from '../../view/record.ts';
import { reportOf } from '../../view/report.ts';
import { distance } from '../geometry.ts';

// Each of these lists what is wrong with a play by play, going only by what it gives to anybody.

const FASTEST_PLAYER = 9;
const FASTEST_BALL = 45;
const AT_BALL = 1.5;

/** An action's point, as a scene has it. */
export function onGround({ side, type }, { x, y }) {
  return side === 'home' || type === 'shootout-kick' ? { x, y } : { x: 105 - x, y: 68 - y };
}

export function find(scene, side, id) {
  return scene.players.find((player) => player.side === side && player.player === id);
}

function offsideBy(scene, side, id) {
  const forward = ({ x }) => (side === 'home' ? x : 105 - x);
  const defenders = scene.players.filter((player) => player.side !== side).map(forward);
  return forward(find(scene, side, id)) - Math.max(52.5, forward(scene.ball), defenders.sort((a, b) => b - a)[1]);
}

function jumps(record, play) {
  const starts = record.events.filter(({ type }) => type === 'period-start').map(momentOf);
  const faults = [];
  let before = play.at(0);
  for (let moment = 0.25; moment <= play.horizon; moment += 0.25) {
    const scene = play.at(moment);
    if (!starts.includes(moment)) {
      if (!(distance(scene.ball, before.ball) * 4 <= FASTEST_BALL)) faults.push(`${moment}: the ball jumps`);
      for (const [index, player] of scene.players.entries()) {
        const was =
          before.players[index]?.player === player.player
            ? before.players[index]
            : find(before, player.side, player.player);
        if (was && !(distance(player, was) * 4 <= FASTEST_PLAYER)) faults.push(`${moment}: ${player.player} jumps`);
        if (Math.abs(player.x - 52.5) > 55.5 || Math.abs(player.y - 34) > 37)
          faults.push(`${moment}: ${player.player} strays`);
      }
      const out = Math.abs(scene.ball.x - 52.5) > 52.7 || Math.abs(scene.ball.y - 34) > 34.2;
      if (out && scene.inPlay && scene.carrier) faults.push(`${moment}: the ball is carried out`);
    }
    before = scene;
  }
  return faults;
}

function wrongActions(record, play) {
  const whistles = record.events.filter(({ type }) => type === 'break' || type === 'full-time').map(momentOf);
  return play.actions.flatMap((action, index) => {
    const { moment, end, type, side, player, receiver } = action;
    const scene = play.at(moment);
    const doer = find(scene, side, player);
    const from = onGround(action, action.from);
    const fault = (what) => [`${moment}: ${what} (${type})`];
    if (index > 0 && moment < play.actions[index - 1].moment) return fault('out of order');
    if (moment > record.moment && !['save', 'block'].includes(type)) return fault('after the final whistle');
    if (!doer) return fault('by somebody who is not playing');
    if (distance(doer, from) > AT_BALL) return fault('by somebody who is not there');
    if (type !== 'foul' && distance(scene.ball, from) > 0.05) return fault('where the ball is not');
    if (whistles.some((whistle) => whistle >= moment && whistle <= end) && type !== 'shootout-kick') return [];
    if (type !== 'foul' && distance(play.at(end).ball, onGround(action, action.to)) > 0.05)
      return fault('to where the ball does not go');
    if (!receiver) return [];
    const mate = find(play.at(end), side, receiver);
    if (mate && distance(mate, play.at(end).ball) > AT_BALL) return fault('to somebody who is not there');
    const exempt = ['throw-in', 'goal-kick', 'corner'].includes(type);
    return !exempt && offsideBy(scene, side, receiver) > 0 ? fault('to somebody offside') : [];
  });
}

function wrongPlayers(record, play) {
  return record.events.flatMap((event) => {
    if (!['card', 'injury', 'substitution', 'shape'].includes(event.type)) return [];
    const moment = momentOf(event) + 0.5;
    const playing = reportOf(recordAt(record, moment)).teams[indexOfSide(event.side)].players.filter(
      ({ whereabouts }) => whereabouts === 'playing',
    );
    const shown = play.at(moment).players.filter(({ side }) => side === event.side);
    const same = `${playing.map(({ id }) => id).sort()}` === `${shown.map(({ player }) => player).sort()}`;
    return same ? [] : [`${moment}: the wrong players are on`];
  });
}

const ACTION_OF = { shot: 'shot', foul: 'foul', 'own-goal': 'own-goal', 'shootout-kick': 'shootout-kick' };

function missedEvents(record, play) {
  const faults = [];
  for (const type of Object.values(ACTION_OF)) {
    const listed = play.actions
      .filter((action) => action.type === type)
      .map(({ moment, side, player }) => `${moment} ${side} ${player}`);
    const recorded = record.events
      .filter((event) => event.type === type)
      .map((event) => `${momentOf(event)} ${event.side} ${event.player}`);
    for (const one of recorded) if (!listed.includes(one)) faults.push(`${one}: no ${type}`);
    if (listed.length !== recorded.length) faults.push(`${listed.length} of ${recorded.length}: ${type}`);
  }
  for (const event of record.events) {
    const moment = momentOf(event);
    const follows = (situation, side) =>
      [0, 0.5, 1, 1.5, 2, 2.5, 3, 4].some((later) => {
        const scene = play.at(moment + later);
        return scene.situation === 'break' || (scene.situation === situation && scene.possession === side);
      });
    const expect = (situation, side) =>
      follows(situation, side) || faults.push(`${moment}: no ${situation} follows ${event.type}`);
    if (event.type === 'corner') expect('corner', event.side);
    if (event.type === 'penalty-won') expect('penalty', event.side);
    if (event.type === 'offside') expect('free-kick', otherSide(event.side));
    if (event.type === 'own-goal' || event.outcome === 'goal')
      expect('goal', event.type === 'shot' ? otherSide(event.side) : event.side);
    if (event.outcome === 'missed') expect('goal-kick', otherSide(event.side));
  }
  return faults;
}

export const LAWS = [jumps, wrongActions, wrongPlayers, missedEvents];

/** For each part of the record that is met only nearly always: whether it was, one by one. */
export function agreement(record, play) {
  const met = { touches: [], shotSpots: [], assists: [], offsides: [], fouls: [] };
  for (const { moment, side, stage, player } of record.sequences.map(unpackTouch)) {
    const own = stage === 'lost' ? otherSide(side) : side;
    const { id } = record.teams[indexOfSide(own)].players[player];
    const near = (later) => {
      const scene = play.at(moment + later);
      const placed = find(scene, own, id);
      return placed && distance(placed, scene.ball) < 2;
    };
    const laters =
      stage === 'set-piece'
        ? [0, 1, 2, 3, 4, 5, 6]
        : [0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75, 1, -1, 1.25, 1.5, 1.75, 2];
    met.touches.push([moment, laters.some(near), stage]);
  }
  for (const event of record.events) {
    const moment = momentOf(event);
    const before = play.actionsBetween(moment - 6, moment + 0.25);
    if (event.type === 'shot') {
      const shot = before.findLast(({ type }) => type === 'shot');
      met.shotSpots.push([
        moment,
        shot && distance(shot.from, { x: event.x * 1.05, y: event.y * 0.68 }) < 2,
        event.kind,
      ]);
      if (event.assist)
        met.assists.push([moment, before.findLast(({ receiver }) => receiver)?.player === event.assist, event.kind]);
    } else if (event.type === 'offside') {
      const pass = before.findLast(({ type, moment: at }) => type === 'pass' && at < moment);
      met.offsides.push([moment, pass && offsideBy(play.at(pass.moment), event.side, event.player) > 0]);
    } else if (event.type === 'foul') {
      const scene = play.at(moment);
      const foul = before.findLast(({ type }) => type === 'foul');
      const victim = find(scene, otherSide(event.side), foul.opponent);
      met.fouls.push([
        moment,
        distance(victim, find(scene, event.side, event.player)) < 2 && distance(victim, scene.ball) < 2,
      ]);
    }
  }
  return met;
}
