import { POSITION_FACTS } from '../../squad/positions.ts';
import { LEVEL, type Matchup } from '../matchup.ts';
import { PLAYING, type Selection } from '../selection.ts';
import { condition, type Sheet } from '../sheet.ts';
import type { Tuning } from '../tuning.ts';
import type { PlayModel } from './play-model.ts';

/** The effort that an ordinary pair of roles puts into carrying and pressing. */
const USUAL_RUNNING = 8;

/** A player tires by his own position, wherever he plays. Leaves all strengths equal. */
export function rateLegs(
  sheet: Sheet,
  { squad, withBall, status }: Selection,
  fitness: readonly number[],
  { fatigue }: Tuning,
): void {
  let drained = 0;
  let form = 0;
  sheet.onPitch = 0;
  for (const player of withBall.players) {
    if (status[player] !== PLAYING) continue;
    const { unit } = POSITION_FACTS[squad.players[player].positions[0]];
    sheet.drain[player] = fatigue.perMinute * (fatigue.units[unit] + fatigue.roleRunning * USUAL_RUNNING);
    drained += sheet.drain[player];
    form += condition(fatigue.cost, fitness[player]);
    sheet.onPitch++;
  }
  sheet.strength.fill(1);
  sheet.fade = (fatigue.cost * drained) / form;
}

/** Sets the odds of a chance, which `settle` tilts by the score, and leaves every other stage as between equal sides. */
export function evenBut(matchup: Matchup, { play }: Tuning, chance: number, settle: number): void {
  matchup.press.fill(play.press.odds);
  matchup.lane.fill(play.lane.odds);
  matchup.chance.fill(chance);
  matchup.appetite = matchup.standing > LEVEL ? settle : matchup.standing < LEVEL ? 1 / settle : 1;
  matchup.countered = play.counter.odds;
  matchup.quality = 1;
  matchup.keeper = 1;
}

/** With one skill each, it makes no difference who takes a chance. */
export const CLASSIC: Omit<PlayModel, 'rate' | 'compare'> = {
  hasLevers: false,
  strike: () => 1,
  delivery: () => 1,
  penaltyEdge: () => 1,
};
