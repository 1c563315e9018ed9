import { clamp } from '../engine/contest.ts';
import { roll } from '../engine/dice.ts';
import { ATTACKS_BALL, DRIBBLES, PASSES_LONG, RELEASES_EARLY, TAKES_TIME } from '../tactics/traits.ts';
import { distance, fromCorner, HALF_LENGTH, HALF_WIDTH, inBox, nearest } from './geometry.ts';
import { BALL, DUELS, KEEPING, PASSING, STEP_S } from './numbers.ts';
import { inSteps } from './running.ts';
import { type Flight, happens, isLinedUp, outplayed, type Play, type Player, withBall, withoutBall } from './state.ts';
import type { Action, ActionType, Point } from './types.ts';

/** A player who runs with the ball has it this many seconds' travel ahead of him. */
const AHEAD_S = 0.08;
/** How much faster than its mean speed a ball leaves the foot. */
const SLOWING = { played: 0.25, loose: 0.85 };
/** A high loose ball lands, and lands again, after these shares of its time. It rolls for the rest. */
const LANDS = { first: 0.55, second: 0.85 };
/** Metres a second at which a ball comes down that has gone over the bar. */
const DROPPING = 8;
const FOLLOW_IN_S = 0.5;
/** However slow a player's habits, his longest spell on the ball is no more than this times the usual one. */
const LONGEST_HABIT = 1.3;

export function flightTime(metres: number, high = metres > BALL.lifted): number {
  const speed = Math.min(BALL.fastest, BALL.speed + BALL.perMetre * metres);
  return inSteps((high ? BALL.hangS + metres / BALL.airSpeed : metres / speed) - STEP_S / 2);
}

/** Where the ball is, or will be when it lands. */
export function landing({ ball }: Play): Point {
  return ball.flight?.to ?? ball;
}

/** Lists an action that starts at the ball. The caller adds whatever else it has. */
export function note(play: Play, type: ActionType, player: Player, to: Point = play.ball, seconds = 0): Action {
  const { team } = player;
  const action: Action = {
    moment: play.now,
    end: play.now + seconds,
    type,
    side: team.side,
    player: player.fielded.id,
    from: fromCorner(team, play.ball),
    to: fromCorner(team, to),
    completed: true,
    high: false,
  };
  play.actions.push(action);
  return action;
}

export function send(play: Play, to: Point, seconds: number, high: boolean, arrive: () => void): Flight {
  const { ball, now } = play;
  const peak = high ? Math.min(12, 1.2 * seconds * seconds, distance(ball, to) / 4) : 0;
  ball.holder = null;
  ball.flight = {
    from: { x: ball.x, y: ball.y },
    to,
    start: now,
    end: now + seconds,
    peak,
    endHeight: 0,
    shot: false,
    loose: false,
    arrive,
  };
  play.rethinkAt = now;
  return ball.flight;
}

export interface Kick {
  type: ActionType;
  to: Point;
  seconds: number;
  high: boolean;
  completed: boolean;
}

/** A player plays the ball. At a stoppage that restarts play, and is listed as the restart unless it is a shot. */
export function kick(
  play: Play,
  player: Player,
  { type, to, seconds, high, completed }: Kick,
  arrive: () => void,
): Action {
  const restart = play.stoppage?.restart;
  const action = note(play, restart && restart !== 'penalty' && type !== 'shot' ? restart : type, player, to, seconds);
  action.completed = completed;
  action.high = high || restart === 'throw-in';
  if (play.stoppage && isLinedUp(play.stoppage)) play.runInUntil = play.now + seconds + FOLLOW_IN_S;
  if (restart === 'kick-off') play.kickedOffAt = play.now;
  play.stoppage = null;
  send(play, to, seconds, action.high, arrive);
  return action;
}

function timeOnBall(play: Play, player: Player): number {
  const { early, slow, dribbler } = PASSING.hold;
  const tempo = withBall(player, RELEASES_EARLY) ? early : withBall(player, TAKES_TIME) ? slow : 1;
  const habit =
    tempo * (withBall(player, DRIBBLES) ? dribbler : 1) * (1 + PASSING.outplayed.hold * outplayed(player.team));
  if (happens(play, PASSING.firstTime / habit)) return 0;
  // Most spells on the ball are short, and a few are long carries.
  const luck = roll(play.dice);
  const [least, most] = PASSING.holdS;
  return inBox(player.team, player)
    ? least
    : Math.min(
        PASSING.longestHoldS * Math.min(habit, LONGEST_HABIT),
        (least + (most - least) * luck * luck * luck) * habit,
      );
}

/** A player who is at the ball takes it under control. */
export function control(play: Play, player: Player): void {
  play.ball.holder = player;
  play.ball.releaseAt = play.now + timeOnBall(play, player);
  play.attack = player.team;
  play.rethinkAt = play.now;
}

/** Lists a duel for the player whom a high ball reaches, if an opponent jumps with him. True if one does. */
export function winInTheAir(play: Play, winner: Player): boolean {
  const rival = nearest(winner.team.other.outfield, play.ball);
  const contested = distance(rival, play.ball) < DUELS.aerialRange;
  if (contested) note(play, 'aerial', winner).opponent = rival.fielded.id;
  return contested;
}

/** A goalkeeper who has caught the ball holds it a while, unless he is one to launch it or to start a break. */
export function holdInHands(play: Play, keeper: Player): void {
  control(play, keeper);
  const { usual, quick } = KEEPING.holdsS;
  play.ball.releaseAt = play.now + (withBall(keeper, PASSES_LONG) || withoutBall(keeper, ATTACKS_BALL) ? quick : usual);
}

/** From 0 up to 1 and down again, as `time` goes from 0 to 1. */
function arc(time: number): number {
  return Math.max(0, 4 * time * (1 - time));
}

/** An arc and a lower one. The height of each goes with the square of its time in the air. */
function bounces(time: number): number {
  const { first, second } = LANDS;
  const shorter = (second - first) / first;
  return time < first ? arc(time / first) : shorter * shorter * arc((time - first) / (second - first));
}

export function moveBall({ ball, now, stoppage }: Play): void {
  const { flight, holder } = ball;
  if (flight) {
    const { from, to, start, end, peak, endHeight, loose } = flight;
    const time = (now - start) / (end - start);
    const share = time * (1 + (loose ? SLOWING.loose : SLOWING.played) * (1 - time));
    ball.x = from.x + (to.x - from.x) * share;
    ball.y = from.y + (to.y - from.y) * share;
    ball.height = peak * (loose ? bounces(time) : arc(time)) + endHeight * share;
    if (now < end) return;
    ball.flight = null;
    flight.arrive();
  } else if (holder && !stoppage) {
    ball.x = clamp(holder.x + holder.vx * AHEAD_S, -HALF_LENGTH, HALF_LENGTH);
    ball.y = clamp(holder.y + holder.vy * AHEAD_S, -HALF_WIDTH, HALF_WIDTH);
  } else ball.height = Math.max(0, ball.height - DROPPING * STEP_S);
}
