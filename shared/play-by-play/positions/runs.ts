import { clamp } from '../../engine/contest.ts';
import { ATTACKS_BOX, HOLDS_BACK, RUNS_BEYOND, TARGET, WANTS_BALL } from '../../tactics/traits.ts';

import { FINAL_THIRD_X, FLANK_Y, HALF_LENGTH, HALF_WIDTH, lengthOf, onPitch, signOf } from '../geometry.ts';
import { RUNNING, RUNS } from '../numbers.ts';
import { head } from '../running.ts';
import { happens, type Play, type Player, withBall } from '../state.ts';
import type { Point } from '../types.ts';

// What the side with the ball does besides keeping its shape.

/** Metres from the goal line, and towards the ball's side: the near post, the penalty spot, the far post, the edge. */
const BOX_SPOTS = [
  [8, 3],
  [12, -1],
  [7.5, -6],
  [17, 4],
  [16, -8],
] as const;
const FAR_POST = 2;

function arriveInBox(player: Player, order: number, focus: Point, line: number): void {
  const { dir } = player.team;
  const [out, near] = BOX_SPOTS[withBall(player, TARGET) ? FAR_POST : order % BOX_SPOTS.length];
  const x = Math.min(HALF_LENGTH - out + player.driftX * 0.4, line - 0.8);
  head(player, { x: x * dir, y: near * signOf(focus.y) + player.driftY * 0.6 }, 2.5, RUNNING.chase);
}

/** A defender overlaps on the ball's flank, and anyone else goes for the space behind the last line. */
function runBeyond(play: Play, player: Player, focus: Point, line: number): void {
  const { dir } = player.team;
  const { unit, across } = player.fielded.withBall;
  const ballX = focus.x * dir;
  const overlaps = unit === 'full-back' || unit === 'centre-back';
  const runner = withBall(player, RUNS_BEYOND);
  if (play.now >= player.runsUntil) {
    const behindBall = ballX - player.x * dir;
    const on = overlaps
      ? across * focus.y * dir > 200 &&
        ballX > -8 &&
        behindBall > 0 &&
        behindBall < 22 &&
        (runner || unit === 'full-back')
      : ballX > -20 && line < 38 && line - player.x * dir < (runner ? 18 : 8);
    const rested = play.now >= player.runsUntil + RUNS.restS;
    if (!on || !rested || !happens(play, RUNS[overlaps ? 'overlap' : 'inBehind'][runner ? 'runner' : 'usual'])) return;
    player.runsUntil = play.now + RUNS.lastsS;
  }
  const spot = overlaps
    ? { x: Math.min(ballX + 12, line - 1) * dir, y: signOf(across) * dir * (HALF_WIDTH - 3) }
    : { x: (line + 1.5) * dir, y: player.targetY * 0.8 + 3 * player.driftY };
  head(player, onPitch(spot, 3), 1.5, RUNNING.burst);
}

function offerPass(player: Player, focus: Point, share: number): void {
  const x = player.targetX - focus.x;
  const y = player.targetY - focus.y;
  const metres = lengthOf(x, y) || 1;
  const pull = (share * (metres - RUNS.support)) / metres;
  player.targetX -= x * pull;
  player.targetY = clamp(player.targetY - y * pull, 1.5 - HALF_WIDTH, HALF_WIDTH - 1.5);
}

export function makeRuns(play: Play, focus: Point, line: number): void {
  const { attack, ball, stoppage } = play;
  const { dir } = attack;
  const crossIsOn = focus.x * dir > FINAL_THIRD_X + (Math.abs(focus.y) > FLANK_Y ? 0 : 8);
  let arrivals = 0;
  // From the last place to the first, so that the forwards get the spots nearest the goal.
  for (let index = attack.outfield.length - 1; index >= 0; index--) {
    const player = attack.outfield[index];
    if (player === ball.holder) continue;
    const metres = lengthOf(player.targetX - focus.x, player.targetY - focus.y);
    if (crossIsOn && withBall(player, ATTACKS_BOX | TARGET) && metres > 12)
      arriveInBox(player, arrivals++, focus, line);
    else {
      if (metres < 22) offerPass(player, focus, metres < RUNS.support ? 0.8 : RUNS.offers.usual);
      if (withBall(player, WANTS_BALL) && metres < 35) offerPass(player, focus, RUNS.offers.wantsBall);
      if (player.targetX * dir > line - 0.8) player.targetX = (line - 0.8) * dir;
      if (!stoppage && !withBall(player, HOLDS_BACK | WANTS_BALL)) runBeyond(play, player, focus, line);
    }
  }
}
