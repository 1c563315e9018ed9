import {
  BEFORE_KICK_OFF,
  type ChanceKind,
  type MatchEvent,
  momentOf,
  type Outcome,
  type ShotEvent,
} from '../../shared/engine/events.ts';
import { indexOfSide, type SideIndex } from '../../shared/engine/sides.ts';
import { momentOfPacked, type Stage, type Touch, unpackTouch } from '../../shared/engine/touches.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { type Beat, type FigureId, figureId, type Setting } from './beat.ts';
import {
  CENTRE_SPOT,
  clamp,
  distance,
  fromPercent,
  LENGTH,
  MIDDLE,
  mix,
  opponentOf,
  PENALTY_SPOT,
  type Point,
  seenBy,
} from './ground.ts';
import { Lineups, placeOf } from './lineups.ts';
import { cornerSpot, shotEnd, touchSpot } from './spots.ts';

const SHOOTOUT_PERIOD = 5;
/** Match seconds after a goal or a shoot-out kick. */
const CELEBRATION_AFTER_S = 2;
const RESTART_AFTER_S = 16;
const LOB_METRES = 42;
const DEAD_BALLS: Partial<Record<ChanceKind, Setting>> = { 'free-kick': 'free-kick', penalty: 'penalty' };

const OPENING: Beat = {
  moment: BEFORE_KICK_OFF,
  setting: 'halves',
  travel: 'whistle',
  side: 0,
  focus: CENTRE_SPOT,
  ball: CENTRE_SPOT,
  carrier: null,
  named: null,
  marks: [],
  fielded: [[], []],
  lane: null,
  pressed: false,
  highLine: false,
  outcome: null,
};

/** Nobody has the ball or anywhere to be. */
const AT_REST = { carrier: null, named: null, marks: [], lane: null, outcome: null } satisfies Partial<Beat>;

/** Turns a record into beats, in order of time. A beat never depends on anything that comes after it. */
export function beatsOf(record: MatchRecord): Beat[] {
  const choreography = new Choreography(record);
  let next = 0;
  const touchesUpTo = (moment: number): void => {
    for (; next < record.sequences.length && momentOfPacked(record.sequences[next]) <= moment; next++)
      choreography.touch(unpackTouch(record.sequences[next]));
  };
  for (const event of record.events) {
    // What starts a period or changes a team comes before a touch of the same second; all else follows from it.
    const opens = event.type === 'period-start' || event.type === 'shape' || event.type === 'substitution';
    touchesUpTo(momentOf(event) - (opens ? 1 : 0));
    choreography.event(event);
  }
  touchesUpTo(Number.POSITIVE_INFINITY);
  return choreography.finish();
}

type Cue = Partial<Beat> & Pick<Beat, 'moment'>;

class Choreography {
  private readonly beats: Beat[] = [OPENING];
  private readonly record: MatchRecord;
  private readonly lineups: Lineups;
  /** A celebration and a restart, which give way if play goes on sooner. */
  private afterwards: Cue[] = [];
  private stage: Stage | null = null;

  constructor(record: MatchRecord) {
    this.record = record;
    this.lineups = new Lineups(record.teams);
  }

  finish(): Beat[] {
    this.catchUp(Number.POSITIVE_INFINITY);
    return this.beats;
  }

  touch(touch: Touch): void {
    this.resume(touch.moment);
    const attacking = indexOfSide(touch.side);
    const side = touch.stage === 'lost' ? opponentOf(attacking) : attacking;
    const id = figureId(side, touch.player);
    const slot = this.lineups.fielded[side].find(({ player }) => player === touch.player)?.withBall;
    const before = this.last;
    const fromCorner = before.setting === 'corner' && this.stage === 'set-piece';
    const { moment, pressed, highLine } = touch;
    if (touch.stage === 'set-piece') {
      const corner = before.setting === 'corner';
      const ball = corner || before.travel === 'stays' ? before.ball : seenBy(side, touchSpot(touch, slot, null));
      const setting = corner ? 'corner' : 'free-kick';
      this.add({
        ...AT_REST,
        moment,
        setting,
        travel: 'placed',
        side,
        focus: ball,
        ball,
        named: id,
        marks: [[id, ball]],
      });
    } else {
      const spot = seenBy(attacking, touchSpot(touch, slot, this.stage));
      const long = touch.long && this.stage === 'won' && touch.stage !== 'won';
      const crossed = touch.stage === 'chance' && Math.abs(before.focus.y - MIDDLE) > 19;
      const lofted = long || crossed || fromCorner || distance(before.ball, spot) > LOB_METRES;
      const own = touch.stage !== 'lost';
      this.add({
        ...AT_REST,
        moment,
        setting: fromCorner && touch.stage === 'chance' ? 'corner' : 'open',
        travel: lofted ? 'lob' : 'pass',
        side,
        focus: spot,
        ball: spot,
        carrier: id,
        named: id,
        marks: [[id, spot]],
        lane: touch.stage === 'built' || touch.stage === 'advanced' ? touch.lane : null,
        pressed: own && pressed,
        highLine: own && highLine,
      });
    }
    this.stage = touch.stage;
  }

  event(event: MatchEvent): void {
    const moment = momentOf(event);
    this.catchUp(moment);
    if (this.lineups.follow(event)) this.changeOfPlayers(moment);
    if (event.type === 'period-start' || event.type === 'break' || event.type === 'full-time') {
      this.whistle(moment, event);
      return;
    }
    if (!('player' in event)) return;
    const side = indexOfSide(event.side);
    const id = figureId(side, placeOf(this.record.teams[side], event.player));
    if (event.type === 'shot') this.shot(moment, side, id, event);
    else if (event.type === 'own-goal') this.ownGoal(moment, opponentOf(side), id);
    else if (event.type === 'shootout-kick') this.shootoutKick(moment, side, id, event.scored);
    else if (event.type === 'corner') this.corner(moment, side);
    else if (event.type === 'offside') this.offside(moment, side, id);
    else if (event.type === 'foul') this.foul(moment, id);
  }

  private get last(): Beat {
    return this.beats[this.beats.length - 1];
  }

  /** What a cue leaves out stays as it was. */
  private add(cue: Cue): void {
    this.beats.push({ ...this.last, ...cue, fielded: this.lineups.fielded });
  }

  private catchUp(moment: number): void {
    while (this.afterwards.length > 0 && this.afterwards[0].moment < moment) this.add(this.afterwards.shift() as Cue);
  }

  private resume(moment: number): void {
    this.catchUp(moment);
    this.afterwards = [];
  }

  private changeOfPlayers(moment: number): void {
    const stopped = this.last.travel === 'whistle';
    this.add({ moment, travel: stopped ? 'whistle' : 'stays', outcome: null });
  }

  private whistle(moment: number, event: MatchEvent): void {
    const justKicked = event.type !== 'period-start' && this.afterwards.length > 0;
    this.resume(moment);
    const shootout = event.period === SHOOTOUT_PERIOD;
    const ball = justKicked ? this.last.ball : shootout ? PENALTY_SPOT : CENTRE_SPOT;
    this.add({ ...AT_REST, moment, setting: shootout ? 'shootout' : 'halves', travel: 'whistle', ball });
    this.stage = null;
  }

  private corner(moment: number, side: SideIndex): void {
    if (this.last.setting === 'corner' && this.last.travel === 'placed' && this.last.named !== null) return;
    this.resume(moment);
    const ball = seenBy(side, cornerSpot(seenBy(side, this.last.ball).y));
    this.add({ ...AT_REST, moment, setting: 'corner', travel: 'placed', side, focus: ball, ball });
  }

  private offside(moment: number, side: SideIndex, id: FigureId): void {
    this.resume(moment);
    const from = seenBy(side, this.last.focus);
    const ball = seenBy(side, { x: clamp(from.x + 16, 72, 92), y: mix(from.y, MIDDLE, 0.5) });
    const cue = { moment, side, ball, carrier: id, named: id, outcome: 'offside' } as const;
    this.add({ ...AT_REST, ...cue, setting: 'open', travel: 'pass', marks: [[id, ball]] });
  }

  private foul(moment: number, id: FigureId): void {
    const { ball, marks } = this.last;
    const beside = { x: ball.x, y: ball.y + (ball.y < MIDDLE ? 3 : -3) };
    const others = marks.filter(([other]) => other !== id);
    const inPlay = this.last.setting === 'open' && this.last.carrier !== null;
    this.add({ moment, travel: 'stays', named: id, marks: inPlay ? [...others, [id, beside]] : marks, outcome: null });
  }

  private shot(moment: number, side: SideIndex, id: FigureId, shot: ShotEvent): void {
    this.resume(moment);
    const from = shot.kind === 'penalty' ? PENALTY_SPOT : fromPercent(shot.x, shot.y);
    const setting = DEAD_BALLS[shot.kind] ?? (shot.kind === 'corner' ? 'corner' : 'open');
    this.kick({ moment, setting, side, named: id }, side, from, shot.outcome);
    if (shot.outcome === 'goal') this.celebrate(moment, side, id);
  }

  private ownGoal(moment: number, side: SideIndex, id: FigureId): void {
    this.resume(moment);
    const from = { x: LENGTH - 7, y: mix(seenBy(side, this.last.ball).y, MIDDLE, 0.8) };
    this.kick({ moment, setting: 'open', side, named: id }, side, from, 'goal');
    this.celebrate(moment, side, null);
  }

  /** Both sides kick at the same end. The record does not say how a kick failed, so the ball just stays out. */
  private shootoutKick(moment: number, side: SideIndex, id: FigureId, scored: boolean): void {
    this.resume(moment);
    this.kick({ moment, setting: 'shootout', side, named: id }, 0, PENALTY_SPOT, scored ? 'goal' : 'saved');
    const next = { moment: moment + RESTART_AFTER_S, side: opponentOf(side), ball: PENALTY_SPOT };
    this.afterwards = [{ ...AT_REST, ...next, travel: 'placed' }];
  }

  /** Two beats: the ball at the kicker's feet, then where it ends. `end` is the side that attacks the goal in question. */
  private kick(cue: Cue & { side: SideIndex; named: FigureId }, end: SideIndex, from: Point, outcome: Outcome): void {
    const spot = seenBy(end, from);
    const target = shotEnd(outcome, from, cue.moment);
    const kicker: [FigureId, Point] = [cue.named, seenBy(end, { x: from.x - 1.8, y: from.y })];
    const delivered = this.last.named !== cue.named && this.last.setting === 'corner';
    this.add({ ...AT_REST, ...cue, travel: delivered ? 'lob' : 'placed', focus: spot, ball: spot, marks: [kicker] });

    const defending = opponentOf(cue.side);
    const keeper = this.lineups.fielded[defending].find(({ withoutBall }) => withoutBall.position === 'GK');
    const reach = outcome === 'saved' ? target.y : outcome === 'goal' ? 2 * MIDDLE - target.y : MIDDLE;
    const dive = seenBy(end, { x: LENGTH - 1.4, y: reach });
    const marks: Beat['marks'] = keeper ? [kicker, [figureId(defending, keeper.player), dive]] : [kicker];
    this.add({ moment: cue.moment, travel: 'shot', ball: seenBy(end, target), marks, outcome });
  }

  private celebrate(moment: number, side: SideIndex, scorer: FigureId | null): void {
    const flag = seenBy(side, { x: LENGTH - 9, y: seenBy(side, this.last.focus).y < MIDDLE ? 7 : 61 });
    const marks: Beat['marks'] = scorer === null ? [] : [[scorer, flag]];
    const cheer = { moment: moment + CELEBRATION_AFTER_S, focus: flag, named: scorer, marks };
    const restart = { moment: moment + RESTART_AFTER_S, focus: CENTRE_SPOT, ball: CENTRE_SPOT };
    this.afterwards = [
      { ...AT_REST, ...cheer, setting: 'celebration', travel: 'stays' },
      { ...AT_REST, ...restart, setting: 'halves', travel: 'placed' },
    ];
  }
}
