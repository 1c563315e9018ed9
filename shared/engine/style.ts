import { CENTRE, facing, LANES, LEFT, RIGHT } from '../tactics/lanes.ts';
import { NEUTRAL_LEVERS } from '../tactics/levers.ts';
import { CARRY } from './channels.ts';
import { stepped } from './contest.ts';
import type { Selection } from './selection.ts';
import type { Model } from './setup.ts';
import type { Sheet } from './sheet.ts';
import type { Tuning } from './tuning.ts';

/** What a side's levers come to: how often it does a thing, or a factor on a contest. */
export interface Style {
  tempo: number;
  tackling: number;
  longShare: number;
  pressShare: number;
  highLineShare: number;
  /** The shares of attacks that go left, and that go left or through the centre. */
  leftShare: number;
  notRightShare: number;
  control: number;
  /** By the attacking side's lane: on this side's own way up it, and on the other side's. */
  carry: number[];
  resist: number[];
  attack: number;
  exposure: number;
  counter: number;
  countered: number;
  fouls: number;
  cards: number;
  /** A minute's load. */
  intensity: number;
}

const NO_INSTRUCTIONS = { levers: NEUTRAL_LEVERS, lane: null, cover: null };

/** The classic models know no levers or lanes. */
export function styleOf(selection: Selection, sheet: Sheet, model: Model, tuning: Tuning): Style {
  const { levers: set, lane: favoured, cover } = model === 'possession' ? selection : NO_INSTRUCTIONS;
  const { tempo, width, directness, line, press, mentality, tackling } = tuning.levers;
  const { lane } = tuning.play;

  const flank = lane.flankChoice * stepped(width.flanks, set.width);
  const choice = [
    flank * sheet.strength[CARRY + LEFT],
    sheet.strength[CARRY + CENTRE],
    flank * sheet.strength[CARRY + RIGHT],
  ];
  const pace = stepped(tempo.carry, set.tempo);
  const carry = [pace, pace, pace];
  if (favoured) {
    choice[LANES.indexOf(favoured)] *= lane.favoured;
    carry[LANES.indexOf(favoured)] *= lane.predictable;
  }
  const duels = stepped(tackling.duels, -set.tackling);
  const elsewhere = cover ? duels * lane.uncovered : duels;
  const resist = [elsewhere, elsewhere, elsewhere];
  if (cover) resist[facing(LANES.indexOf(cover))] = duels * lane.covered;
  const choices = choice[LEFT] + choice[CENTRE] + choice[RIGHT];

  return {
    tempo: set.tempo,
    tackling: set.tackling,
    longShare: directness.long + directness.step * set.directness,
    pressShare: press.pressed + press.step * set.press,
    highLineShare: line.high + line.step * set.line,
    leftShare: choice[LEFT] / choices,
    notRightShare: 1 - choice[RIGHT] / choices,
    control: stepped(tempo.control, set.tempo) * stepped(directness.control, set.directness),
    carry,
    resist,
    attack: stepped(mentality.attack, set.mentality),
    exposure: stepped(mentality.exposure, set.mentality),
    counter: stepped(tempo.counter, set.tempo),
    countered: stepped(mentality.counters, set.mentality),
    fouls: stepped(tackling.fouls, set.tackling) * stepped(press.fouls, set.press),
    cards: stepped(tackling.cards, set.tackling),
    intensity: stepped(tempo.drain, set.tempo) * stepped(press.drain, set.press),
  };
}
