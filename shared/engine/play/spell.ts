import { CENTRE } from '../../tactics/lanes.ts';
import type { Dice } from '../dice.ts';
import { TICK_SECONDS } from '../events.ts';
import { STARTER, TICKETS } from '../layout.ts';
import { PLAYING, type Placing } from '../selection.ts';
import type { Match, Restart, Team } from '../state.ts';
import type { Tables } from '../tables.ts';
import { packTouch } from '../touches.ts';
import type { Tuning } from '../tuning.ts';

/** One side's spell on the ball, while it is being played. */
export class Spell {
  match: Match;
  tuning: Tuning;
  tables: Tables;
  dice: Dice;
  attack: Team;
  defence: Team;
  lane: number = CENTRE;
  /** Bits: see `touches.ts`. */
  manner = 0;
  /** Seconds between stages, and between the quick touches in front of goal. */
  stride = 0;
  beat = 0;

  constructor(match: Match, dice: Dice) {
    this.match = match;
    this.tuning = match.tuning;
    this.tables = match.tables;
    this.dice = dice;
    this.attack = match.teams[0];
    this.defence = match.teams[1];
  }
}

export function giveBallTo(spell: Spell, side: number): void {
  spell.attack = spell.match.teams[side];
  spell.defence = spell.match.teams[1 - side];
}

export function touch({ match, attack, lane, manner }: Spell, stage: number, player: number): void {
  match.sequences.push(packTouch(match.tick * TICK_SECONDS + match.second, manner, lane, stage, attack.index, player));
}

function playerFor(
  dice: Dice,
  { parts, players }: Placing,
  status: readonly number[],
  part: number,
  ticket: number,
): number {
  let player = players[parts[part * TICKETS + ticket]];
  while (status[player] !== PLAYING) player = players[parts[part * TICKETS + (dice.next() >>> 24)]];
  return player;
}

/** Who builds from the back, which is the plan's choice and not the players'. */
export function starter({ dice, attack: { selection } }: Spell): number {
  return playerFor(dice, selection.withBall, selection.status, STARTER, dice.next() >>> 24);
}

/** Who takes a part in an attack, and never the one excepted. Of two who could, the ball tends to find the better. */
export function attacker({ dice, attack: { selection, matchup } }: Spell, part: number, except: number): number {
  const { parts, players } = selection.withBall;
  const { edges } = matchup;
  for (;;) {
    const draw = dice.next();
    const one = players[parts[part * TICKETS + (draw >>> 24)]];
    const other = players[parts[part * TICKETS + ((draw >>> 16) & 255)]];
    const pull = edges[one] * edges[one];
    const findsOne = (draw & 0xffff) * (pull + edges[other] * edges[other]) < 0x10000 * pull;
    // Arithmetic in place of a branch, which the processor could never predict.
    const player = other + Math.imul(one - other, +findsOne);
    if (selection.status[player] === PLAYING && player !== except) return player;
  }
}

/** Who meets an attack. The ticket is the low byte of a draw, which `share` leaves unused. */
export function defender({ dice, defence: { selection } }: Spell, part: number, draw: number): number {
  return playerFor(dice, selection.withoutBall, selection.status, part, draw & 255);
}

export function restartWith(spell: Spell, restart: Restart, team: Team): void {
  spell.match.restart = restart;
  spell.match.restartSide = team.index;
  spell.match.restartLane = spell.lane;
}
