import { clamp } from '../../engine/contest.ts';
import type { Touch } from '../../engine/touches.ts';
import { CROSSES } from '../../tactics/traits.ts';
import { landing } from '../ball.ts';
import type { TouchCue } from '../cues.ts';
import { distance, FINAL_THIRD_X, FLANK_Y, nearest, onPitch, spotFor, towards } from '../geometry.ts';
import { PASSING, RUNNING, TOUCHES } from '../numbers.ts';
import { dropLine, runOnside } from '../offside.ts';
import { head, reachable } from '../running.ts';
import { anywhere, isSetPiece, type Move, type Play, type Player, type Stoppage, withBall, within } from '../state.ts';
import { prefersTackle } from '../turnovers.ts';
import type { Point } from '../types.ts';
import { isOverdue, type Wanted, workBallTo } from './supply.ts';

const AT_SPOT = 0.5;

function acrossIn(play: Play, { lane, stage }: Touch, player: Player): number {
  const own = player.y * player.team.dir;
  if (lane === 'centre') return clamp(own, -TOUCHES.centre, TOUCHES.centre);
  const side = lane === 'left' ? -1 : 1;
  const least = FLANK_Y + (stage === 'built' ? 0 : withBall(player, CROSSES) ? 9 : 4);
  return side * clamp(own * side + anywhere(play, 0, 4), least + anywhere(play, 0, 4), 31);
}

/** Where a touch is made. The record gives its third and its lane, and the player's own position does the rest. */
function spotOf(play: Play, touch: Touch, player: Player): Point {
  const { team } = player;
  const ball = landing(play);
  if (touch.stage === 'won') {
    const metres = distance(player, ball);
    const forThrow = play.stoppage?.restart === 'throw-in' && player !== team.keeper;
    const intoRange = forThrow ? metres + TOUCHES.comesShort - PASSING.longestThrow : 0;
    const { x, y } = towards(player, ball, Math.max(intoRange, Math.min(TOUCHES.comesShort, metres / 4)));
    return onPitch({ x: Math.min(x * team.dir, FINAL_THIRD_X - 4) * team.dir, y }, 3);
  }
  const { gain, middle, final } = TOUCHES;
  const built = touch.stage === 'built';
  const gained = within(play, !built ? gain.usual : touch.long ? gain.long : touch.counter ? gain.counter : gain.usual);
  const x = Math.max(player.x * team.dir + (built ? 0 : 5), ball.x * team.dir + gained);
  const { from, to } = built ? middle : final;
  return spotFor(team, clamp(x, within(play, from), to), acrossIn(play, touch, player));
}

/** Whether the player who starts an attack does so by taking the restart that his side has. */
function takesRestart({ stoppage, attack, now }: Play, player: Player, moment: number): boolean {
  if (!stoppage || attack !== player.team || isSetPiece(stoppage)) return false;
  const { restart, spot, taker } = stoppage;
  if (restart === 'goal-kick') return taker === player;
  const inTime = distance(reachable(player, spot, Math.max(1, moment - now - 1)), spot) < AT_SPOT;
  if (restart === 'throw-in') return inTime && player !== attack.keeper;
  return restart === 'free-kick' && inTime && (player !== attack.keeper || spot.x * attack.dir < -FINAL_THIRD_X);
}

/** He stands over the ball at the recorded moment, and plays it when the next cue needs him to. */
function restartMove(play: Play, { moment, touch }: TouchCue, player: Player, stoppage: Stoppage): Move {
  if (stoppage.taker !== player) stoppage.named = player;
  return {
    spot: null,
    direct() {
      if (stoppage.named) head(player, stoppage.spot, Math.max(1, moment - play.now - 0.5), RUNNING.sprint);
    },
    update() {
      if (play.now < moment) return false;
      play.touch = touch;
      return true;
    },
  };
}

/** A player wins the ball, takes it into midfield or takes it into the final third. */
export function touchMove(play: Play, cue: TouchCue): Move {
  const { moment, touch } = cue;
  const player = play.players[cue.player];
  // The record's next attack leaves no time for a cross.
  if (play.stoppage) play.stoppage.crossed = false;
  if (play.stoppage && touch.stage === 'won' && takesRestart(play, player, moment))
    return restartMove(play, cue, player, play.stoppage);
  const { team } = player;
  const spot = spotOf(play, touch, player);
  const wanted: Wanted = { player, spot, moment, long: touch.long && touch.stage === 'built' };
  const tackles = prefersTackle(play, nearest(team.outfield, landing(play)));
  return {
    spot: touch.stage === 'won' ? null : spot,
    direct() {
      const { stoppage, attack, now } = play;
      if (stoppage?.taker !== player && stoppage?.restart !== 'kick-off') runOnside(play, player, spot, moment);
      if (stoppage) return;
      if (touch.stage !== 'won') dropLine(team, spot.x * team.dir - 2, Math.max(1, moment - now - 1));
      if (attack !== team && tackles) head(nearest(team.outfield, landing(play)), landing(play), 1, RUNNING.chase);
    },
    update() {
      const { ball, now, stoppage } = play;
      const his = ball.holder === player;
      // If it is his restart, he waits and takes it as the touch.
      if (his && stoppage ? now >= moment : !his || now < moment) workBallTo(play, wanted, tackles);
      if (!(his && now >= moment) && !isOverdue(play, moment)) return false;
      play.touch = touch;
      return true;
    },
  };
}
