import { COVERS, CROSSES } from '../tactics/traits.ts';
import { crossHopefully } from './crosses.ts';
import { between, distance, FINAL_THIRD_X, FLANK_Y, HALF_WIDTH, nearest } from './geometry.ts';
import { LOOK_AHEAD_S } from './look-ahead.ts';
import { BALL, DUELS, KEEPING, PASSING } from './numbers.ts';
import { offsideLine } from './offside.ts';
import { hasTimeToStop, putBehind, putOut } from './out-of-play.ts';
import { choosePass, isCrossingPosition, lengthFor, type Option, pass, passOn } from './passing.ts';
import { secondBall } from './second-balls.ts';
import { happens, outplayed, type Play, type Player, withBall, withoutBall } from './state.ts';
import { misplace, owed, prefersTackle, TACKLE_S, tackle } from './turnovers.ts';
import type { Point } from './types.ts';

// What a side does with the ball while the record asks nothing of it.

/** No pass takes longer, so that there is always time left to reach the next cue. */
const LONGEST_S = LOOK_AHEAD_S - 2;
/** Within an attack the next cue is never far off. */
const LONGEST_IN_ATTACK_S = 1.5;
/** How long a player waits for the record to say what he does with the ball. */
const PATIENCE_S = 3.5;
const LAST_LINE = 9;

function lose(play: Play, holder: Player, winner: Player, spot: Point, high: boolean): void {
  misplace(play, holder, winner, spot, { high, next: () => secondBall(play, winner, high) });
}

function overhit(play: Play, holder: Player, spot: Point): void {
  const { dir, other } = holder.team;
  const { keeper, outfield } = other;
  const overTheTop = { x: spot.x + 14 * dir, y: spot.y * 0.6 };
  const { usual, sweeper } = KEEPING.sweeps;
  if (keeper && distance(keeper, overTheTop) < 22 && happens(play, withoutBall(keeper, COVERS) ? sweeper : usual))
    lose(play, holder, keeper, overTheTop, true);
  else if (spot.x * dir > 10 && hasTimeToStop(play, 'goal-kick') && happens(play, PASSING.overhit.pass))
    putBehind(play, holder, 'pass');
  else lose(play, holder, nearest(outfield, spot), spot, distance(play.ball, spot) > BALL.lifted);
}

function goAstray(play: Play, holder: Player, { spot }: Option): void {
  const { ball } = play;
  const { dir, other } = holder.team;
  const far = distance(ball, spot) > BALL.lifted;
  const presser = nearest(other.outfield, ball);
  const next = (): void => secondBall(play, presser, false);
  if (!far && prefersTackle(play, presser) && tackle(play, holder, presser, TACKLE_S, next)) return;
  const forward = (spot.x - ball.x) * dir;
  if (Math.abs(spot.y) > HALF_WIDTH - 14 && spot.y * ball.y > 0 && hasTimeToStop(play, 'throw-in'))
    putOut(play, holder, 'pass', forward * 1.2);
  else if (far || (forward > 8 && spot.x * dir > FINAL_THIRD_X)) overhit(play, holder, spot);
  else {
    const point = between(ball, spot, 0.8);
    lose(play, holder, nearest(other.outfield, point), point, false);
  }
}

/** A player up against the last line, with a defender close behind him. */
function hasBackToGoal({ team, x, y }: Player): boolean {
  const onLastLine = offsideLine(team, { x, y }) - x * team.dir < LAST_LINE;
  return onLastLine && Math.abs(y) < FLANK_Y && distance(nearest(team.other.outfield, { x, y }), { x, y }) < LAST_LINE;
}

/** Long and forward passes fail most, as do a marked forward's, and those of a side that has had too much of the ball. */
function riskOf({ ball }: Play, holder: Player, { spot }: Option): number {
  const { team } = holder;
  const { least, perMetre, finalThird, backwards, backToGoal } = PASSING.astray;
  const length = perMetre * Math.max(0, distance(ball, spot) - 15);
  const risk = least + length + (spot.x * team.dir > FINAL_THIRD_X ? finalThird : 0);
  const short = owed(team);
  const direction = (spot.x - ball.x) * team.dir > 0 ? 1 : backwards;
  return (
    (hasBackToGoal(holder) ? backToGoal : 0) +
    direction * (risk * (1 - 0.7 * short) + DUELS.givenBack * Math.max(0, -short))
  );
}

/** A player in his own half who goes long picks out a forward, whoever else is free. */
function longBall(play: Play, holder: Player): Option | null {
  const { team } = holder;
  if (play.ball.x * team.dir > 0 || play.stoppage?.restart === 'throw-in') return null;
  const habit = PASSING.launch[holder === team.keeper ? 'keeper' : 'outfield'][lengthFor(holder)];
  const chance = habit + PASSING.outplayed.launch * outplayed(team);
  return happens(play, chance)
    ? choosePass(play, holder, { withinS: LONGEST_S, atLeast: BALL.lifted, risky: true })
    : null;
}

function crosses(play: Play, holder: Player): boolean {
  if (play.stoppage) return play.stoppage.crossed;
  const { usual, crosser } = PASSING.cross;
  return isCrossingPosition(holder.team, play.ball) && happens(play, withBall(holder, CROSSES) ? crosser : usual);
}

export function keepBall(play: Play, holder: Player): void {
  const { ball, now, touch, stoppage } = play;
  if (now < ball.releaseAt) return;
  if (touch) {
    // What follows a touch in the final third, or comes of a long ball, is this player's own doing.
    const hisMove =
      touch.stage === 'advanced' || (touch.stage === 'won' && (touch.long || lengthFor(holder) === 'long'));
    if (!hisMove || now >= touch.moment + PATIENCE_S) passOn(play, holder, { withinS: LONGEST_IN_ATTACK_S });
  } else if (crosses(play, holder)) crossHopefully(play, holder);
  else {
    const option = longBall(play, holder) ?? choosePass(play, holder, { withinS: LONGEST_S });
    if (!option) return;
    if (stoppage?.restart !== 'kick-off' && happens(play, riskOf(play, holder, option))) goAstray(play, holder, option);
    else pass(play, holder, option.mate, option.spot);
  }
}
