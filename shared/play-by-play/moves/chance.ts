import { clamp } from '../../engine/contest.ts';
import type { ShotEvent } from '../../engine/events.ts';
import { control, flightTime, kick } from '../ball.ts';
import type { IncidentCue, ShotCue, TouchCue } from '../cues.ts';
import {
  BOX_X,
  between,
  distance,
  FLANK_Y,
  HALF_LENGTH,
  nearest,
  signOf,
  spotFor,
  TEN_YARDS,
  towards,
} from '../geometry.ts';
import { RUNNING, STEP_S } from '../numbers.ts';
import { dropLine, isOnside, runOnside } from '../offside.ts';
import { pass } from '../passing.ts';
import { commit, head, inSteps, reachable } from '../running.ts';
import { blockerOf, scoreOwnGoal, shotSpot, strike } from '../shots.ts';
import type { Move, Play, Player } from '../state.ts';
import { misplace } from '../turnovers.ts';
import type { Point } from '../types.ts';
import { type Wanted, workBallTo } from './supply.ts';

/** A shooter who would be this far short of his spot a second before the shot hits it first time. */
const STRETCHING = 5;
/** A shot that is this late is given up, so that nothing can hold up the cues behind it. */
const GIVEN_UP_S = 4;

function wayToBox({ team, x, y }: Player): Point {
  return spotFor(team, Math.max(x * team.dir, BOX_X), clamp(y * team.dir, -8, 8));
}

/** Whoever is to shoot sets off as soon as he is named, though other cues come first. That includes a rebound. */
export function sendShooters(play: Play): void {
  const { cues, ball, stoppage } = play;
  for (let index = 1; index < cues.length; index++) {
    const cue = cues[index];
    if (cue.kind !== 'chance' && cue.kind !== 'shot') continue;
    const shooter = play.players[cue.player];
    if (shooter === ball.holder || shooter === stoppage?.taker || shooter === stoppage?.named) continue;
    runOnside(play, shooter, cue.kind === 'shot' ? shotSpot(shooter.team, cue.shot) : wayToBox(shooter), cue.moment);
  }
}

/** The shooter is known a moment before his shot is, and sets off for the box. */
export function chanceMove(play: Play, { player, moment }: TouchCue): Move {
  const shooter = play.players[player];
  const { team } = shooter;
  const spot = wayToBox(shooter);
  return {
    spot,
    direct() {
      if (play.stoppage?.taker !== shooter) runOnside(play, shooter, spot, moment - 1);
      if (!play.stoppage) dropLine(team, BOX_X, 2);
    },
    update: () => play.cues.length > 1,
  };
}

/** How long before the shot the ball reaches the shooter. */
function touchTime({ kind, header }: ShotEvent): number {
  if (header || kind === 'cross' || kind === 'cut-back' || kind === 'corner' || kind === 'free-kick') return 0;
  return kind === 'dribble' ? 2 : 1;
}

/** Where the player who makes the chance takes the ball before he plays it. */
function creatorSpot(creator: Player, { kind }: ShotEvent, spot: Point): Point {
  const { x, y } = creator;
  const { dir } = creator.team;
  if (kind === 'cross')
    return { x: Math.max(x * dir + 4, 30) * dir, y: signOf(y) * Math.max(Math.abs(y), FLANK_Y + 5) };
  if (kind === 'cut-back') return { x: (HALF_LENGTH - 3) * dir, y: signOf(y) * clamp(Math.abs(y), 12, 19) };
  if (kind === 'through-ball') return { x: Math.min(x * dir + 3, spot.x * dir - 14) * dir, y: y * 0.85 };
  return towards(spot, { x: x + 5 * dir, y }, clamp(distance(creator, spot) - 6, 10, 20));
}

/** A defender who has the ball half clears it, and it falls to the shooter. */
function fallTo(play: Play, defender: Player, { player, spot, moment }: Wanted): void {
  const seconds = inSteps(Math.max(moment - play.now, distance(play.ball, spot) / 30));
  const to = commit(play, player, spot, seconds);
  kick(play, defender, { type: 'clearance', to, seconds, high: seconds > 1, completed: false }, () =>
    control(play, player),
  );
  play.attack = player.team;
}

/** The last ball. One that nobody is credited with, or that would find the shooter offside, comes off a defender. */
function playFinalBall(play: Play, holder: Player, wanted: Wanted, shot: ShotEvent): void {
  const { ball, now, stoppage } = play;
  const { player: shooter, spot, moment } = wanted;
  const left = moment - now;
  const stretching = distance(reachable(shooter, spot, Math.max(STEP_S, left - 1)), spot) > STRETCHING;
  const touchS = stretching ? 0 : clamp(left - 1, 0, touchTime(shot));
  const at = between(spot, shooter, Math.min(0.6, touchS / Math.max(left, 1)));
  const high = shot.header || (stoppage !== null && distance(ball, at) > TEN_YARDS) || undefined;
  const usual = flightTime(distance(ball, at), high);
  const deflectOff = (near: Point): void => {
    const defender = nearest(holder.team.other.outfield, near);
    const next = (): void => fallTo(play, defender, wanted);
    misplace(play, holder, defender, defender, { high: stoppage !== null, withinS: left - 0.5, next });
  };
  if (shot.assist === undefined && left >= usual + 0.75) {
    if (left <= usual + 1.5) deflectOff(towards(spot, ball, 3));
  } else if (isOnside(play, shooter)) {
    if (left - touchS <= usual)
      pass(play, holder, shooter, at, { high, seconds: inSteps(Math.max(left - touchS, usual / 2)) });
  } else if (left <= Math.max(0.75, usual * 0.6)) deflectOff(between(ball, spot, 0.5));
}

/** The last passes before a shot, which bring the ball and the shooter to the recorded spot at the recorded moment. */
export function shotMove(play: Play, cue: ShotCue): Move {
  const { moment, shot, direct } = cue;
  const shooter = play.players[cue.player];
  const { team } = shooter;
  const spot = shotSpot(team, shot);
  const wanted = { player: shooter, spot, moment };
  const creator = cue.assist === null ? null : play.players[cue.assist];
  const breaksLine = shot.kind === 'through-ball' || shot.kind === 'counter';
  // Only now does the record say where a direct free kick is taken from.
  if (direct && play.stoppage) play.stoppage.spot = spot;

  const setUp = (holder: Player): void => {
    const { ball, now, stoppage } = play;
    const left = moment - now;
    if (holder.team !== team) {
      if (left > 2.5) workBallTo(play, { ...wanted, moment: now });
      else fallTo(play, holder, wanted);
    } else if (creator && holder !== creator && !stoppage && left >= flightTime(distance(ball, creator)) + 1)
      workBallTo(play, { player: creator, spot: creator, moment: now });
    else if (holder !== shooter) playFinalBall(play, holder, wanted, shot);
    else if (stoppage) workBallTo(play, wanted);
  };
  const isFree = (player: Player): boolean => player !== play.stoppage?.taker && player !== play.stoppage?.named;

  return {
    spot,
    direct() {
      const left = Math.max(0.5, moment - play.now);
      const { holder } = play.ball;
      if (direct) return;
      const line = spot.x * team.dir + ((breaksLine || play.stoppage) && left > 2 ? -4 : 1);
      dropLine(team, Math.min(line, HALF_LENGTH - 4), Math.max(1, left - 2));
      if (holder && holder === creator && isFree(holder))
        head(holder, creatorSpot(holder, shot, spot), Math.max(1, left - 1.5), RUNNING.chase);
      // A defender always tries to block, so that his being there says nothing of the outcome.
      head(
        blockerOf(team, spot),
        towards(spot, spotFor(team, HALF_LENGTH, 0), 2),
        Math.max(0.5, left - 0.5),
        RUNNING.sprint,
      );
      if (isFree(shooter)) runOnside(play, shooter, spot, moment);
    },
    update() {
      const { ball, now, stoppage } = play;
      if (ball.holder === shooter && now >= moment) {
        play.idleUntil = cue.idleUntil;
        strike(play, shooter, shot);
        return true;
      }
      if (ball.holder && !(direct && stoppage)) setUp(ball.holder);
      return now > moment + GIVEN_UP_S;
    },
  };
}

export function ownGoalMove(play: Play, { player, moment }: IncidentCue): Move {
  const scorer = play.players[player];
  return {
    spot: null,
    direct: () => undefined,
    update() {
      const due = play.ball.holder === scorer && play.now >= moment;
      if (due) scoreOwnGoal(play, scorer);
      else workBallTo(play, { player: scorer, spot: scorer, moment });
      return due || play.now > moment + GIVEN_UP_S;
    },
  };
}
