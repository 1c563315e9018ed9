import { clamp } from '../engine/contest.ts';
import { DIVES_IN, STAYS_ON_FEET, TARGET } from '../tactics/traits.ts';
import { control, flightTime, holdInHands, kick, note, send, winInTheAir } from './ball.ts';
import { distance, inBox, nearest, onPitch, towards } from './geometry.ts';
import { BALL, DUELS } from './numbers.ts';
import { isCross } from './passing.ts';
import { commit, inSteps, reachable } from './running.ts';
import { happens, isCued, type Play, type Player, type Team, withBall, withoutBall } from './state.ts';
import type { Point } from './types.ts';

/** How near two players must be to contest the ball. */
const CONTACT = 1.3;
/** From going in for a tackle to winning it. */
export const TACKLE_S = 0.75;

/**
 * From −1 to 1: how far a side is short of the share of possession that the statistics give it. The record says nothing
 * of the time between attacks, so that goes to whichever side is short.
 */
export function owed({ heldS, counted, other }: Team): number {
  const share = (counted + 1) / (counted + other.counted + 2);
  return clamp((share * (heldS + other.heldS) - heldS) / DUELS.owedS, -1, 1);
}

export function prefersTackle(play: Play, defender: Player): boolean {
  const { onFeet, usual, divesIn } = DUELS.tackle;
  return happens(
    play,
    withoutBall(defender, DIVES_IN) ? divesIn : withoutBall(defender, STAYS_ON_FEET) ? onFeet : usual,
  );
}

/** Starts a tackle that lands after some seconds, if the defender can get there. The ball is nobody's meanwhile. */
export function tackle(play: Play, holder: Player, defender: Player, seconds: number, next?: () => void): boolean {
  const ahead = onPitch({ x: holder.x + holder.vx * seconds * 0.8, y: holder.y + holder.vy * seconds * 0.8 });
  const spot = reachable(defender, ahead, seconds);
  if (play.stoppage || distance(spot, reachable(holder, spot, seconds)) > CONTACT / 2 || distance(spot, ahead) > 2.5)
    return false;
  commit(play, defender, spot, seconds);
  commit(play, holder, towards(spot, holder, CONTACT / 2), seconds);
  send(play, spot, seconds, false, () => {
    note(play, 'tackle', defender).opponent = holder.fielded.id;
    control(play, defender);
    next?.();
  });
  return true;
}

function takeFromOpponent(play: Play, winner: Player, high: boolean, loose: boolean): void {
  const { team } = winner;
  const cutOut =
    !high && !loose && distance(nearest(team.other.outfield, play.ball), play.ball) < DUELS.interceptionRange;
  const handles = winner === team.keeper && inBox(team.other, play.ball);
  if (handles) note(play, 'claim', winner);
  else if (!high || !winInTheAir(play, winner)) note(play, cutOut ? 'interception' : 'recovery', winner);
  if (handles) holdInHands(play, winner);
  else control(play, winner);
}

export interface Misplaced {
  high?: boolean;
  /** It is listed as this, whatever its path. */
  type?: 'cross' | 'clearance';
  /** It is hit harder if it must be, to arrive within this time. */
  withinS?: number;
  /** What follows, once the opponent has it. */
  next?: () => void;
}

/** The holder plays a ball that an opponent gets to first, at `spot` or as near to it as he can be. */
export function misplace(play: Play, holder: Player, winner: Player, spot: Point, how: Misplaced = {}): void {
  const { ball } = play;
  const aim = reachable(winner, onPitch(spot), flightTime(distance(ball, spot), how.high));
  const high = how.high ?? distance(ball, aim) > BALL.lifted;
  const usual = flightTime(distance(ball, aim), high);
  const seconds = inSteps(clamp(how.withinS ?? usual, usual / 2, usual));
  const to = commit(play, winner, aim, seconds);
  // The team-mate whom it was meant for goes for it too, and is beaten to it.
  const free = holder.team.outfield.filter(
    (mate) => mate !== holder && !isCued(play, mate) && distance(mate, to) < 7 * seconds,
  );
  const targets = high ? free.filter((mate) => withBall(mate, TARGET)) : [];
  const meant = free.length > 0 ? nearest(targets.length > 0 ? targets : free, towards(to, ball, -3)) : null;
  const jumps = high && (targets.length > 0 || happens(play, DUELS.jumps));
  if (meant) commit(play, meant, onPitch(towards(to, meant, jumps ? 1.2 : 2.5)), seconds);
  const type = how.type ?? (isCross(holder.team, ball, to) ? 'cross' : 'pass');
  const poorTouch = type === 'pass' && !high && !play.stoppage && distance(ball, to) < DUELS.poorTouch;
  const arrive = (): void => {
    takeFromOpponent(play, winner, high, poorTouch);
    how.next?.();
  };
  if (poorTouch) send(play, to, seconds, false, arrive);
  else kick(play, holder, { type, to, seconds, high, completed: false }, arrive);
}
