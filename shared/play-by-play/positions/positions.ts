import { PASSES_LONG } from '../../tactics/traits.ts';
import { landing } from '../ball.ts';
import { between, HALF_WIDTH, inBox, signOf, spotFor } from '../geometry.ts';
import { RUNNING, SHAPE } from '../numbers.ts';
import { offsideLine } from '../offside.ts';
import { head, steer } from '../running.ts';
import { anywhere, type Play, type Team, withBall } from '../state.ts';
import type { Point } from '../types.ts';
import { carry } from './carrying.ts';
import { keepGoal } from './goalkeepers.ts';
import { backOff, closeDown, markOpponents } from './pressing.ts';
import { makeRuns } from './runs.ts';
import { lineUp, runIn } from './set-pieces.ts';
import { spreadOut, takeAttackingShape, takeDefendingShape } from './shape.ts';

/** At a goal kick the shapes form for where the ball will go, this far up the pitch. */
const GOAL_KICK_X = { short: -34, long: -4 };

function focusOf(play: Play): Point {
  const { stoppage, move, attack } = play;
  if (stoppage?.restart === 'goal-kick')
    return spotFor(attack, GOAL_KICK_X[withBall(stoppage.taker, PASSES_LONG) ? 'long' : 'short'], 0);
  if (stoppage) return stoppage.spot;
  return between(landing(play), move?.spot ?? landing(play), SHAPE.anticipation);
}

/** A side reacts as if the ball were nearer its goal than it is. */
function heldBack({ dir }: Team, { x, y }: Point, share: number): Point {
  return { x: x - dir * share * Math.max(0, x * dir + 10), y };
}

/** A few players at a time pick a new spot near their place. */
function drift(play: Play): void {
  const { players } = play;
  const reach = play.stoppage ? RUNNING.drift / 2 : RUNNING.drift;
  for (let turns = RUNNING.drifters; turns > 0; turns--) {
    const player = players[Math.floor(anywhere(play, 0, players.length))];
    player.driftX = anywhere(play, -reach, reach);
    player.driftY = anywhere(play, -reach, reach);
  }
}

/** Gives every player a target for the state of play. Each step here may override those before it. */
export function choosePositions(play: Play): void {
  const { attack, stoppage, ball, touch } = play;
  const defence = attack.other;
  const focus = focusOf(play);
  const line = offsideLine(attack, landing(play));
  const pace = stoppage ? RUNNING.jog : touch?.counter ? RUNNING.chase : touch ? RUNNING.run : RUNNING.cruise;
  drift(play);
  takeAttackingShape(play, attack, focus, line, pace);
  makeRuns(play, focus, line);
  // After a kick-off both sides fan out, and the one without the ball is slow to leave its half.
  const opening = Math.max(0, 1 - (play.now - play.kickedOffAt) / SHAPE.afterKickOff.lastsS);
  const room = 1 + SHAPE.afterKickOff.apart * opening;
  takeDefendingShape(play, defence, opening > 0 ? heldBack(defence, focus, opening) : focus, pace);
  markOpponents(play, defence);
  spreadOut(attack, SHAPE.withBall.apart * room);
  spreadOut(defence, SHAPE.withoutBall.apart * room);
  const threat = ball.flight?.shot ? ball.flight.from : stoppage ? stoppage.spot : landing(play);
  for (const { keeper } of play.teams) if (keeper) keepGoal(play, keeper, threat);
  if (stoppage) lineUp(play, stoppage);
  else {
    // Between attacks, a goalkeeper who has the ball in his box is left alone.
    const keepers = ball.holder !== null && ball.holder === attack.keeper && !touch && inBox(defence, ball);
    if (keepers) backOff(defence);
    else if (!ball.flight?.shot) closeDown(play, defence, threat);
    if (play.now < play.runInUntil) runIn(play);
    if (ball.holder) carry(play, ball.holder);
  }
}

/** Those who have gone walk to the touchline unseen, so that a substitute comes on from there. */
export function setOff({ players, now, rethinkAt }: Play): void {
  for (let place = 0; place < players.length; place++) {
    const player = players[place];
    if (!player.fielded.present) {
      const inGoal = player.fielded.withBall.unit === 'keeper';
      head(player, inGoal ? player : { x: player.x, y: signOf(player.y) * HALF_WIDTH }, 2, RUNNING.walk);
    }
    if (now < player.committedUntil) continue;
    // He keeps this velocity until the next rethink, and must not run past his target meanwhile.
    player.withinS = Math.max(player.withinS, rethinkAt - now);
    steer(player);
  }
}
