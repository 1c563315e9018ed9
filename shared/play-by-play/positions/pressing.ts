import { CLOSES_DOWN, DIVES_IN, MARKS_TIGHT, STAYS_ON_FEET, STAYS_UP } from '../../tactics/traits.ts';
import { BOX_X, between, distance, HALF_LENGTH, lengthOf, nearest, spotFor, towards } from '../geometry.ts';
import { PRESSING, RUNNING } from '../numbers.ts';
import { head } from '../running.ts';
import { type Play, type Player, type Team, withoutBall } from '../state.ts';
import type { Point } from '../types.ts';

// What the side without the ball does besides keeping its shape.

/** Moves a marker's target some of the way to the goal side of where his man is going. */
function follow(marker: Player, man: Player, pull: number): void {
  const x = man.x + man.vx * 1.2 - PRESSING.goalSide * marker.team.dir;
  const y = (man.y + man.vy * 1.2) * 0.96;
  marker.targetX += (x - marker.targetX) * pull;
  marker.targetY += (y - marker.targetY) * pull;
}

/** The nearest opponent in a defender's zone who is not among the `taken`, which has a bit for each place. */
function manFor(defender: Player, taken: number): Player | null {
  const { outfield } = defender.team.other;
  const sticks = withoutBall(defender, MARKS_TIGHT);
  // An attacking midfielder who marks does it to a midfielder, and leaves the defenders to the forwards.
  const onPivot = sticks && defender.fielded.withoutBall.unit === 'attacking';
  let man: Player | null = null;
  let least = PRESSING.zone * PRESSING.zone * (sticks ? 1.8 : 1);
  for (let index = 0; index < outfield.length; index++) {
    const opponent = outfield[index];
    const x = opponent.x - defender.targetX;
    const y = opponent.y - defender.targetY;
    if (x * x + y * y >= least || taken & (1 << opponent.place)) continue;
    if (onPivot && opponent.fielded.withBall.unit === 'centre-back') continue;
    least = x * x + y * y;
    man = opponent;
  }
  return man;
}

/** Each defender minds the nearest free opponent in his zone, and one follows the marked man wherever he goes. */
export function markOpponents({ ball, touch, now }: Play, team: Team): void {
  const { dir, marking, outfield } = team;
  const { usual, tight, nearGoal } = PRESSING.pull;
  const picks = now >= team.picksMenAt;
  if (picks) team.picksMenAt = now + PRESSING.keepsManS;
  let taken = (ball.holder ? 1 << ball.holder.place : 0) | (marking ? 1 << marking.marked.place : 0);
  for (let index = 0; index < outfield.length; index++) {
    const defender = outfield[index];
    if (defender === marking?.marker) {
      follow(defender, marking.marked, 1);
      defender.withinS = 1.25;
      defender.pace = RUNNING.chase;
      continue;
    }
    if (withoutBall(defender, STAYS_UP)) continue;
    if (picks) defender.man = manFor(defender, taken);
    const { man } = defender;
    if (!man || man === ball.holder) continue;
    taken |= 1 << man.place;
    const sticks = withoutBall(defender, MARKS_TIGHT);
    const lineX = defender.targetX;
    const inDanger = man.x * dir < 22 - HALF_LENGTH;
    const centreBack = defender.fielded.withoutBall.unit === 'centre-back';
    follow(defender, man, sticks ? tight : inDanger || (touch?.pressed && !centreBack) ? nearGoal : usual);
    // Away from goal the centre-backs hold their line, and pass their men on across it.
    if (centreBack && !inDanger) defender.targetX = lineX + (defender.targetX - lineX) * 0.2;
  }
}

/** Everybody leaves the other side's box. */
export function backOff({ outfield, dir }: Team): void {
  for (const player of outfield) player.targetX = Math.min(player.targetX * dir, BOX_X - 3) * dir;
}

function costOf(defender: Player, ball: Point): number {
  const fromPlace = lengthOf(defender.targetX - ball.x, defender.targetY - ball.y);
  const reluctance = withoutBall(defender, CLOSES_DOWN)
    ? -PRESSING.eagerness
    : withoutBall(defender, STAYS_UP)
      ? PRESSING.eagerness
      : 0;
  return (distance(defender, ball) + fromPlace) / 2 + reluctance;
}

/** The nearest defender goes to the ball. In a press he goes all the way, and a second cuts off the nearest pass. */
export function closeDown({ touch, attack, ball: { holder, flight } }: Play, team: Team, ball: Point): void {
  let first = team.outfield[0];
  let second = first;
  let least = Number.POSITIVE_INFINITY;
  let next = least;
  for (const defender of team.outfield) {
    const cost = costOf(defender, ball);
    if (cost < least) {
      second = first;
      next = least;
      first = defender;
      least = cost;
    } else if (cost < next) {
      second = defender;
      next = cost;
    }
  }

  const upfield = ball.x * team.dir > 5;
  const eager = withoutBall(first, CLOSES_DOWN);
  const pressing = touch && upfield ? touch.pressed : eager;
  const care = withoutBall(first, DIVES_IN) ? 0.8 : withoutBall(first, STAYS_ON_FEET) ? 1.25 : 1;
  const inTheAir = flight !== null && flight.peak > 2;
  const { press, close, usual, standOff } = PRESSING.gap;
  const tight = (pressing && upfield) || (inTheAir && !upfield);
  const gap = care * (tight ? press : pressing ? close : upfield && !eager ? standOff : usual);
  const ahead = holder ? { x: ball.x + holder.vx * 0.7, y: ball.y + holder.vy * 0.7 } : ball;
  const goalSide = between(towards(ahead, spotFor(team, -HALF_LENGTH, 0), gap), towards(ahead, first, gap), 0.35);
  head(first, goalSide, pressing || inTheAir ? 1.25 : 1.75, pressing || inTheAir ? RUNNING.chase : RUNNING.run);
  if (!pressing || !(touch?.pressed || withoutBall(second, CLOSES_DOWN))) return;
  const outlet = nearest(attack.outfield, ball, nearest(attack.players, ball));
  head(second, between(ball, outlet, 0.5), 1.5, RUNNING.chase);
}
