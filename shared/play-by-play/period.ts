import type { Dice } from '../engine/dice.ts';
import { SHOOTOUT_PERIOD } from '../engine/periods.ts';
import { indexOfSide } from '../engine/sides.ts';
import { LONG_BALL_TIME } from '../engine/touches.ts';
import { moveBall } from './ball.ts';
import type { Cue, PeriodScript } from './cues.ts';
import { Frames } from './frames.ts';
import { LOOK_AHEAD_S } from './look-ahead.ts';
import { chanceMove, ownGoalMove, sendShooters, shotMove } from './moves/chance.ts';
import { foulMove } from './moves/foul.ts';
import { offsideMove } from './moves/offside.ts';
import { PENALTY_SPOT, shootoutMove, waitForKick, waitingSpot } from './moves/shootout.ts';
import { stopMove } from './moves/stop.ts';
import { cornerMove, departureMove, setPieceMove } from './moves/stoppages.ts';
import { touchMove } from './moves/touch.ts';
import { RETHINK_S, RUNNING, STEP_S } from './numbers.ts';
import { takeOn } from './positions/carrying.ts';
import { choosePositions, setOff } from './positions/positions.ts';
import { kickOffSpot } from './positions/set-pieces.ts';
import { keepBall } from './possession.ts';
import { giveKickOff, prepareRestart } from './restarts.ts';
import { head, movePlayers } from './running.ts';
import type { Move, Play } from './state.ts';
import { applySheets, newPlay } from './teams.ts';
import type { Action, Scene, Situation } from './types.ts';

function moveFor(play: Play, cue: Cue): Move {
  switch (cue.kind) {
    case 'touch':
      return touchMove(play, cue);
    case 'offside':
      return offsideMove(play, cue);
    case 'stop':
      return stopMove(play, cue);
    case 'foul':
      return foulMove(play, cue);
    case 'chance':
      return chanceMove(play, cue);
    case 'shot':
      return shotMove(play, cue);
    case 'set-piece':
      return setPieceMove(play, cue);
    case 'corner':
      return cornerMove(play, cue);
    case 'own-goal':
      return ownGoalMove(play, cue);
    case 'departure':
      return departureMove(play, cue);
    case 'shootout-kick':
      return shootoutMove(play, cue);
  }
}

/**
 * One period, played a step at a time as far as it is asked for. It depends on no other period. A step sees only the
 * cues less than `LOOK_AHEAD_S` ahead of it, which is why more of the record never changes it.
 */
export class Period {
  private readonly script: PeriodScript;
  private readonly play: Play;
  private readonly frames = new Frames();
  private readonly shootout: boolean;
  private cuesSeen = 0;
  private changesMade = 1;

  constructor(script: PeriodScript, dice: Dice) {
    this.script = script;
    this.shootout = script.period === SHOOTOUT_PERIOD;
    const play = newPlay(script.start, dice, script.changes[0].sheets);
    this.play = play;
    const kicking = play.teams[script.period % 2 === 0 ? 1 : 0];
    for (const player of play.players)
      Object.assign(
        player,
        this.shootout
          ? waitingSpot(player, player === player.team.keeper)
          : kickOffSpot(player, player.team === kicking),
      );
    if (this.shootout) Object.assign(play.ball, PENALTY_SPOT);
    else {
      const kickOff = giveKickOff(play, kicking, script.start);
      kickOff.fetchAt = kickOff.notBefore = script.start;
      Object.assign(kickOff.taker, { x: -0.7 * kicking.dir, y: 0 });
    }
    this.frames.add(play, this.situation(), false);
  }

  /** The latest moment of the record that has had a part in it so far. */
  get seen(): number {
    return this.play.now > this.script.start ? Math.ceil(this.play.now + LOOK_AHEAD_S) - 1 : this.script.start;
  }

  actionsUpTo(moment: number): readonly Action[] {
    while (this.play.now < moment) this.step();
    return this.play.actions;
  }

  sceneAt(moment: number): Scene {
    this.actionsUpTo(moment);
    const { changes, start } = this.script;
    const { sheets } = changes.findLast((change) => change.moment <= moment) ?? changes[0];
    return this.frames.sceneAt((moment - start) / STEP_S, sheets);
  }

  private step(): void {
    const { play } = this;
    play.now += STEP_S;
    movePlayers(play.players);
    this.readScript();
    const over = play.now >= this.script.end;
    // After the whistle a ball lands and nobody plays it. A shot still ends as the record says.
    if (over && play.ball.flight?.shot === false) play.ball.flight.arrive = () => undefined;
    moveBall(play);
    if (!over || this.shootout) this.playBall();
    if (play.now >= play.rethinkAt) this.rethink(over);
    const next = play.cues[0]?.kind;
    const chance = next === 'chance' || next === 'shot' || next === 'shootout-kick' || play.ball.flight?.shot === true;
    this.frames.add(play, this.situation(), chance);
  }

  private readScript(): void {
    const { play } = this;
    const { cues, changes } = this.script;
    while (this.cuesSeen < cues.length && cues[this.cuesSeen].moment < play.now + LOOK_AHEAD_S) {
      const cue = cues[this.cuesSeen++];
      play.cues.push(cue);
      if (cue.kind === 'chance' || cue.kind === 'shot') play.rethinkAt = play.now;
      if (!('touch' in cue)) continue;
      const { side, lane, long } = cue.touch;
      play.cornerSide = lane === 'centre' ? 0 : lane === 'left' ? -1 : 1;
      if (cue.kind !== 'stop') play.teams[indexOfSide(side)].counted += long ? LONG_BALL_TIME : 1;
    }
    while (this.changesMade < changes.length && changes[this.changesMade].moment <= play.now) {
      applySheets(play, changes[this.changesMade++].sheets);
      play.rethinkAt = play.now;
    }
  }

  private playBall(): void {
    const { play } = this;
    const { ball, cues } = play;
    if (play.stoppage) prepareRestart(play, play.stoppage);
    else play.attack.heldS += STEP_S;
    while (cues.length > 0) {
      if (!play.move) {
        play.move = moveFor(play, cues[0]);
        play.rethinkAt = play.now;
      }
      if (!play.move.update()) break;
      play.move = null;
      cues.shift();
    }
    if (ball.holder && !play.move) keepBall(play, ball.holder);
    if (ball.holder) takeOn(play, ball.holder);
  }

  private rethink(over: boolean): void {
    const { play } = this;
    if (over) for (const player of play.players) head(player, player, 3, RUNNING.walk);
    else if (this.shootout) waitForKick(play);
    else choosePositions(play);
    sendShooters(play);
    play.move?.direct();
    const { cued, open, dead } = RETHINK_S;
    play.rethinkAt = play.now + (play.move ? cued : play.stoppage && !play.stoppage.crossed ? dead : open);
    setOff(play);
  }

  private situation(): Situation {
    const { stoppage, now } = this.play;
    if (this.shootout) return 'shootout';
    if (now >= this.script.end) return 'break';
    if (!stoppage) return 'open';
    return stoppage.scorer && now < stoppage.fetchAt ? 'goal' : stoppage.restart;
  }
}
