import type { Spell } from '../play/spell.ts';
import type { Selection } from '../selection.ts';
import type { Sheet } from '../sheet.ts';
import type { Match, Team } from '../state.ts';
import type { Attempt, Tables } from '../tables.ts';

/** A model decides the play and nothing else: the clock, the laws and the events are the same under all three. */
export interface PlayModel {
  /** The classic models know no levers or lanes. */
  hasLevers: boolean;
  /** Fills in the sheet, whenever the eleven changes. */
  rate(sheet: Sheet, selection: Selection, fitness: readonly number[], tables: Tables): void;
  /** Fills in the odds of `attack.matchup` from the two sheets, before any levers. */
  compare(match: Match, attack: Team, defence: Team): void;
  /** The factor on a chance's odds for who strikes it, and who passed. */
  strike(spell: Spell, attempt: Attempt, shooter: number, passer: number, header: boolean): number;
  /** The factor on the odds that a corner or a free kick finds a shooter. */
  delivery(spell: Spell, taker: number): number;
  /** A penalty taker's strength over the goalkeeper's. */
  penaltyEdge(spell: Spell, taker: number): number;
}
