import { type Dice, pick } from '../dice.ts';
import { TICK_SECONDS } from '../events.ts';
import { NOBODY, PLAYING, type Placing, type Selection } from '../selection.ts';
import type { Sheet } from '../sheet.ts';
import type { Match, Restart, Team } from '../state.ts';
import { countTouch } from '../tally.ts';
import { packTouch } from '../touches.ts';
import type { Tuning } from '../tuning.ts';

/** One side's spell on the ball, while it is being played. */
export interface Spell {
  match: Match;
  tuning: Tuning;
  model: PlayModel;
  dice: Dice;
  attack: Team;
  defence: Team;
  lane: number;
  /** Bits: see `touches.ts`. */
  manner: number;
  /** Seconds between stages, and between the quick touches in front of goal. */
  stride: number;
  beat: number;
  /** This minute's factor on the odds of a chance. */
  openness: number;
}

/** A model decides the play and nothing else: the clock, the laws and the events are the same under all three. */
export interface PlayModel {
  /** Fills in the sheet, whenever the eleven changes. */
  rate(sheet: Sheet, selection: Selection, fitness: readonly number[], tuning: Tuning): void;
  /** The factor on the strengths of a side at its own ground. */
  homeEdge(tuning: Tuning): number;
  /** Each is a contest for `spell.attack`. */
  winsBall(spell: Spell): boolean;
  beatsPress(spell: Spell): boolean;
  getsUpLane(spell: Spell): boolean;
  makesChance(spell: Spell): boolean;
  meetsSetPiece(spell: Spell, kind: 'corner' | 'freeKick', taker: number): boolean;
  /** For `spell.defence`, who have just won the ball. */
  breaksAway(spell: Spell, robbed: boolean): boolean;
  /** Factors on a chance's odds, and on its xG once the goalkeeper is allowed for. */
  chanceQuality(
    spell: Spell,
    shooter: number,
    passer: number,
    strike: 'foot' | 'header' | 'long' | 'dead-ball',
  ): number;
  keeperFactor(spell: Spell): number;
  /** A taker's strength against the goalkeeper's. */
  penaltyEdge(spell: Spell, taker: number): number;
}

export function touch(spell: Spell, stage: number, player: number): void {
  const { match, attack, lane, manner } = spell;
  match.sequences.push(packTouch(match.tick * TICK_SECONDS + match.second, manner, lane, stage, attack.index, player));
  countTouch(attack.tally, stage, lane, manner);
}

/** Who takes a part in the play: a player on the pitch, and never the one excepted. */
export function cast(spell: Spell, team: Team, placing: Placing, part: number, except: number = NOBODY): number {
  const totals = placing.layout.parts[part];
  for (;;) {
    const player = placing.players[pick(spell.dice, totals)];
    if (player !== except && team.selection.status[player] === PLAYING) return player;
  }
}

export function attacker(spell: Spell, part: number, except: number = NOBODY): number {
  return cast(spell, spell.attack, spell.attack.selection.withBall, part, except);
}

export function defender(spell: Spell, part: number): number {
  return cast(spell, spell.defence, spell.defence.selection.withoutBall, part);
}

export function restartWith(spell: Spell, restart: Restart, team: Team): void {
  spell.match.restart = restart;
  spell.match.restartSide = team.index;
  spell.match.restartLane = spell.lane;
}
