import { clamp } from '../engine/contest.ts';
import { send } from './ball.ts';
import {
  distance,
  FLANK_Y,
  HALF_LENGTH,
  HALF_WIDTH,
  nearest,
  OVER_THE_BAR,
  PENALTY_X,
  POST,
  signOf,
  spotFor,
} from './geometry.ts';
import { BALL, KICK_OFF_WAIT_S, QUICKEST_RESTART_S, RESTART_S, WIDE_FREE_KICKS } from './numbers.ts';
import { inSteps } from './running.ts';
import { nextMinuteAfter } from './script.ts';
import { type Play, type Player, type Stoppage, type Team, within } from './state.ts';
import type { Point } from './types.ts';

/** The taker is ready when he is this near the ball. */
const AT_BALL = 1.2;
const CELEBRATION_S = { least: 2.25, most: 14 };
/** The time that it takes to trot back for a kick-off. */
const BACK_TO_HALFWAY_S = 15;
const WHEN_CUED = Number.POSITIVE_INFINITY;

function stop(play: Play, restart: Stoppage['restart'], spot: Point, taker: Player, takeAt: number): Stoppage {
  const { now } = play;
  play.stoppage = {
    restart,
    spot,
    taker,
    named: null,
    fetchAt: now + 0.5,
    notBefore: now + QUICKEST_RESTART_S,
    takeAt,
    crossed: false,
    scorer: null,
  };
  play.attack = taker.team;
  play.touch = null;
  play.ball.holder = null;
  play.rethinkAt = play.now;
  return play.stoppage;
}

function usualTime(play: Play, restart: keyof typeof RESTART_S): number {
  return play.now + within(play, RESTART_S[restart]);
}

/** The nearest full-back within `metres`, or else whoever is nearest. */
function fullBackNear({ outfield }: Team, spot: Point, metres: number): Player {
  const fullBacks = outfield.filter(
    (player) => player.fielded.withBall.unit === 'full-back' && distance(player, spot) < metres,
  );
  return nearest(fullBacks.length > 0 ? fullBacks : outfield, spot);
}

export function giveThrowIn(play: Play, team: Team): void {
  const spot = { x: clamp(play.ball.x, 2 - HALF_LENGTH, HALF_LENGTH - 2), y: signOf(play.ball.y) * HALF_WIDTH };
  stop(play, 'throw-in', spot, fullBackNear(team, spot, 24), usualTime(play, 'throw-in'));
}

export function giveGoalKick(play: Play, team: Team): void {
  const spot = { x: (5.5 - HALF_LENGTH) * team.dir, y: signOf(play.ball.y) * 4 };
  const taker = team.keeper ?? nearest(team.outfield, spot);
  stop(play, 'goal-kick', spot, taker, usualTime(play, 'goal-kick'));
}

/** One that the record shows no more of. `notBefore` allows for a player's being treated or sent off. */
export function giveFreeKick(play: Play, team: Team, spot: Point, notBefore = 0): void {
  const taker = nearest(team.players, { x: spot.x - 6 * team.dir, y: spot.y });
  const stoppage = stop(play, 'free-kick', spot, taker, Math.max(notBefore, usualTime(play, 'free-kick')));
  const { from, roomS, clearedInS } = WIDE_FREE_KICKS;
  const wide = spot.x * team.dir > from && Math.abs(spot.y) > FLANK_Y;
  if (!wide || play.idleUntil - Math.max(play.now, notBefore) < roomS) return;
  stoppage.crossed = true;
  stoppage.takeAt = Math.min(stoppage.takeAt, play.idleUntil - clearedInS);
}

/** Until the record names the taker, the side's last one goes to the ball. A full-back, who seldom meets a corner, goes to the first. */
export function giveSetPiece(play: Play, team: Team, restart: 'corner' | 'free-kick' | 'penalty', at: Point): void {
  const corner = { x: (HALF_LENGTH - 0.4) * team.dir, y: signOf(at.y) * (HALF_WIDTH - 0.4) };
  const spot = restart === 'corner' ? corner : restart === 'penalty' ? spotFor(team, PENALTY_X, 0) : at;
  const last = restart === 'penalty' ? null : team.takers[restart];
  const usual = last && team.outfield.includes(last) ? last : null;
  stop(play, restart, spot, usual ?? fullBackNear(team, spot, restart === 'corner' ? 55 : 0), WHEN_CUED);
}

export function giveKickOff(play: Play, team: Team, takeAt: number): Stoppage {
  const taker = team.outfield.reduce((best, player) =>
    player.fielded.withBall.depth > best.fielded.withBall.depth ? player : best,
  );
  return stop(play, 'kick-off', { x: 0, y: 0 }, taker, takeAt);
}

/** A goal ends its minute's play, so there is until the next minute to celebrate and go back. */
export function celebrate(play: Play, conceding: Team, scorer: Player): void {
  const takeAt = nextMinuteAfter(play.now) - 1;
  const stoppage = giveKickOff(play, conceding, takeAt);
  stoppage.scorer = scorer;
  stoppage.fetchAt = play.now + clamp(takeAt - play.now - BACK_TO_HALFWAY_S, CELEBRATION_S.least, CELEBRATION_S.most);
}

function inOwnHalves({ teams }: Play): boolean {
  return teams.every(({ outfield, dir }) => outfield.every(({ x }) => x * dir < 0.5));
}

/** Brings the ball and the taker together. He becomes its holder once the restart could be taken. */
export function prepareRestart(play: Play, stoppage: Stoppage): void {
  const { ball, now } = play;
  const { restart, spot, named } = stoppage;
  if (!stoppage.taker.fielded.present) stoppage.taker = nearest(play.attack.players, spot);
  if (named && distance(named, spot) < AT_BALL) {
    stoppage.taker = named;
    stoppage.named = null;
  }
  if (ball.flight || now < stoppage.fetchAt) return;
  const metres = distance(ball, spot);
  if (metres > 0.01) {
    const overTheGoal = restart === 'goal-kick' && Math.abs(ball.x) > HALF_LENGTH && Math.abs(ball.y) < POST + 0.5;
    const flight = send(play, spot, inSteps(metres / BALL.fetched), false, () => undefined);
    if (overTheGoal) flight.peak = OVER_THE_BAR + 1;
    return;
  }
  const placed = distance(stoppage.taker, spot) < AT_BALL && (restart !== 'kick-off' || inOwnHalves(play));
  const ready = placed && now >= stoppage.notBefore;
  ball.holder = ready ? stoppage.taker : null;
  ball.releaseAt = stoppage.takeAt + (stoppage.scorer ? KICK_OFF_WAIT_S : 0);
}
