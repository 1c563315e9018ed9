import { clamp } from '../../engine/contest.ts';
import type { Unit } from '../../squad/positions.ts';
import { STAYS_UP, TARGET } from '../../tactics/traits.ts';
import {
  BOX_X,
  BOX_Y,
  distance,
  HALF_LENGTH,
  HALF_WIDTH,
  inBox,
  signOf,
  spotFor,
  TEN_YARDS,
  towards,
} from '../geometry.ts';
import { RUNNING } from '../numbers.ts';
import { head } from '../running.ts';
import { isLinedUp, type Play, type Player, type Stoppage, type Team, withBall, withoutBall } from '../state.ts';
import type { Point } from '../types.ts';

// Where everybody stands while the ball is dead.

/** Who goes up for a set piece first. */
const IN_THE_AIR: Record<Unit, number> = {
  striker: 0,
  'centre-back': 1,
  wide: 2,
  attacking: 3,
  central: 4,
  holding: 5,
  'full-back': 6,
  keeper: 7,
};

/** In that order: metres from the goal line, and towards the ball's side. The last two stay back. */
// biome-ignore format: a table
const CORNER_SPOTS = [[5.5, 3], [8.5, -1.5], [11, 4.5], [6, -6.5], [12, -8], [14, -1], [20, 5], [26, -6], [29, 7], [22, -10]] as const;
const IN_THE_BOX = 6;
const SHOOTING_RANGE = 32;
const RUN_IN = 6;
/** Runs start this long before a cross is met, which is about a second before it is struck. */
const RUN_UP_S = 2.75;
const CROSS_S = 2;
/** A team-mate this near the scorer celebrates with him. */
const JOINS_IN = 32;

/** Runs if he has far to go, and walks the last few metres. */
function takeUp(player: Player, spot: Point): void {
  head(player, { x: spot.x + player.driftX * 0.25, y: spot.y + player.driftY * 0.25 }, 2.5, RUNNING.run);
}

function othersOf({ outfield }: Team, { taker, named }: Stoppage): Player[] {
  const rank = (player: Player): number => (withBall(player, TARGET) ? -1 : IN_THE_AIR[player.fielded.withBall.unit]);
  return outfield
    .filter((player) => player !== taker && player !== named)
    .sort((one, other) => rank(one) - rank(other));
}

/** Deepest first, and those who stay up last. */
function defendersOf({ outfield }: Team): Player[] {
  const rank = (player: Player): number => player.fielded.withoutBall.depth + (withoutBall(player, STAYS_UP) ? 50 : 0);
  return outfield.toSorted((one, other) => rank(one) - rank(other));
}

function lineUpForCorner(attack: Team, stoppage: Stoppage): void {
  const near = signOf(stoppage.spot.y);
  const at = (out: number, across: number): Point => ({ x: (HALF_LENGTH - out) * attack.dir, y: across * near });
  for (const [order, player] of othersOf(attack, stoppage).entries())
    takeUp(player, at(CORNER_SPOTS[order][0], CORNER_SPOTS[order][1]));
  const defenders = defendersOf(attack.other);
  for (const [order, defender] of defenders.entries()) {
    const [out, across] = CORNER_SPOTS[order];
    if (withoutBall(defender, STAYS_UP) || order === defenders.length - 1) takeUp(defender, at(31, 4 * (order - 8)));
    else if (order <= IN_THE_BOX) takeUp(defender, at(out - 1.7, across + 0.7));
    else takeUp(defender, order === IN_THE_BOX + 1 ? at(1, 3.4) : at(4, 9));
  }
}

/** A wall faces the ball, and the rest hold a line that the attackers wait on. */
function lineUpForFreeKick(attack: Team, stoppage: Stoppage): void {
  const { spot } = stoppage;
  const { dir } = attack;
  const near = signOf(spot.y);
  const post = { x: HALF_LENGTH * dir, y: near * 1.5 };
  const metres = distance(spot, post);
  const inWall = metres > SHOOTING_RANGE ? 2 : Math.abs(spot.y) > 14 ? 3 : 4;
  const middle = towards(spot, post, TEN_YARDS + 0.2);
  const line = clamp(spot.x * dir + TEN_YARDS + 1, BOX_X, HALF_LENGTH - 8);
  const beside = near * Math.min(3, middle.y * near - 5);
  const onLine = (order: number, back: number): Point => ({ x: (line - back) * dir, y: beside - near * 3 * order });
  for (const [order, player] of othersOf(attack, stoppage).entries())
    takeUp(
      player,
      order < IN_THE_BOX ? onLine(order, 3.5) : { x: (line - 9 * (order - 5)) * dir, y: order % 2 ? 10 : -10 },
    );
  const defenders = defendersOf(attack.other);
  const marking = Math.min(IN_THE_BOX, defenders.length - inWall);
  for (const [order, defender] of defenders.entries()) {
    const along = ((order - marking - (inWall - 1) / 2) * 0.9) / metres;
    if (order < marking) takeUp(defender, onLine(order, 0));
    else if (order >= marking + inWall) takeUp(defender, { x: (line - 13) * dir, y: -near * 3 * (order - 6) });
    else
      head(
        defender,
        { x: middle.x + (post.y - spot.y) * along, y: middle.y - (post.x - spot.x) * along },
        1.5,
        RUNNING.chase,
      );
  }
}

/** Those who came up for a set piece attack the goal, and their markers go with them. A wall stands until it is struck. */
export function runIn({ teams, ball, stoppage }: Play): void {
  const dir = signOf(ball.x);
  for (const team of teams)
    for (const player of team.outfield) {
      const x = player.x * dir;
      if (x < BOX_X - 6 || Math.abs(player.y) > BOX_Y || player === ball.holder) continue;
      if (stoppage && distance(player, stoppage.spot) < TEN_YARDS + 1) continue;
      const fromGoal = (team.dir === dir ? 5 : 4) + 2 * (player.place % 3);
      const ahead = Math.min(x + RUN_IN, Math.max(x, HALF_LENGTH - fromGoal));
      head(player, { x: ahead * dir, y: player.y * 0.95 }, 1.25, RUNNING.chase);
    }
}

/** Whether a free kick is about to be crossed, going by its own time or by when the record has somebody meet it. */
function isAboutToCross({ ball, cues, now }: Play, { restart, crossed, takeAt }: Stoppage): boolean {
  if (crossed) return takeAt - now <= RUN_UP_S - CROSS_S;
  const met = cues.find((cue) => cue.kind === 'stop' || (cue.kind === 'shot' && !cue.direct));
  return restart === 'free-kick' && ball.holder !== null && met !== undefined && met.moment - now <= RUN_UP_S;
}

/** Outside the box and its arc, the two sides in turn. */
function lineUpForPenalty(attack: Team, stoppage: Stoppage): void {
  for (const [turn, players] of [othersOf(attack, stoppage), defendersOf(attack.other)].entries())
    for (const [order, player] of players.entries()) {
      const across = (order % 2 ? 1 : -1) * (3 + 3.6 * (order >> 1) + 1.8 * turn);
      const x = order > 7 ? 12 + 2 * turn : BOX_X - (Math.abs(across) < 8 ? 5 : 1.5);
      head(player, spotFor(attack, x, across), 2, RUNNING.run);
    }
}

export function kickOffSpot(player: Player, kicking: boolean): Point {
  const { depth, across } = kicking ? player.fielded.withBall : player.fielded.withoutBall;
  if (player === player.team.keeper) return spotFor(player.team, 6 - HALF_LENGTH, 0);
  const x = Math.min(-1.5, depth * (kicking ? 0.8 : 0.95) - 27);
  const y = across * (kicking ? 1 : 1.15);
  const clear = Math.abs(y) > TEN_YARDS + 1 ? x : Math.min(x, (kicking ? -4 : -TEN_YARDS) + 0.6 * x);
  return spotFor(player.team, clear, y);
}

function lineUpForKickOff({ teams, attack, now }: Play, { scorer, fetchAt, takeAt }: Stoppage): void {
  const cheering = scorer && now < fetchAt && takeAt - now > 12 ? scorer : null;
  for (const team of teams)
    for (const player of team.players) {
      const spot = kickOffSpot(player, team === attack);
      if (!cheering) head(player, spot, Math.max(1.5, takeAt - now - 3), RUNNING.sprint);
      else if (player === cheering)
        head(player, { x: 46 * team.dir, y: signOf(player.y) * (HALF_WIDTH - 4) }, 2, RUNNING.chase);
      else if (team === cheering.team && distance(player, cheering) < JOINS_IN)
        head(player, towards(cheering, player, 2 + (player.place % 3) * 1.5), 2, RUNNING.run);
      else head(player, spot, 5, RUNNING.walk);
    }
}

/** Opponents keep their distance from the ball, and out of the box at a goal kick. */
function standOff({ other }: Team, { restart, spot }: Stoppage): void {
  const least = restart === 'throw-in' ? 3 : TEN_YARDS + 0.5;
  for (const defender of other.outfield) {
    const target = { x: defender.targetX, y: defender.targetY };
    if (restart === 'goal-kick') {
      if (inBox(other, target)) defender.targetX = (BOX_X - 1) * other.dir;
      if (inBox(other, defender) && Math.abs(defender.y) < BOX_Y) defender.pace = RUNNING.run;
    } else if (distance(target, spot) < least)
      head(defender, towards(spot, { x: target.x - 3 * other.dir, y: target.y * 0.9 }, least), 2, RUNNING.jog);
  }
}

/** Overrides the places that the two shapes have given, where the restart has places of its own. */
export function lineUp(play: Play, stoppage: Stoppage): void {
  const { attack, now } = play;
  const { restart, spot, taker, named, takeAt } = stoppage;
  const { keeper } = attack.other;
  const nearGoal = isLinedUp(stoppage);
  if (restart === 'kick-off') lineUpForKickOff(play, stoppage);
  else if (restart === 'corner') lineUpForCorner(attack, stoppage);
  else if (restart === 'penalty') lineUpForPenalty(attack, stoppage);
  else if (nearGoal) lineUpForFreeKick(attack, stoppage);
  else standOff(attack, stoppage);
  if (nearGoal && isAboutToCross(play, stoppage)) runIn(play);
  if (keeper && nearGoal)
    head(
      keeper,
      { x: (HALF_LENGTH - 0.4) * attack.dir, y: restart === 'penalty' ? 0 : -signOf(spot.y) },
      1.5,
      RUNNING.sprint,
    );

  const behindBall = towards(spot, spotFor(attack, HALF_LENGTH, 0), -0.7);
  const hurried =
    play.cues.length > 0 || Math.min(play.idleUntil - 4, takeAt) - now < distance(taker, spot) / RUNNING.jog;
  if (restart !== 'kick-off' || now >= stoppage.fetchAt)
    head(taker, behindBall, 1.25, hurried ? RUNNING.burst : RUNNING.jog);
  if (named) head(named, { x: behindBall.x, y: behindBall.y - 0.3 * signOf(spot.y) }, 1, RUNNING.sprint);
}
