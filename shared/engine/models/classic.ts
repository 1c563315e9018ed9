import { LEVEL, type Matchup } from '../matchup.ts';
import { PLAYING, type Selection } from '../selection.ts';
import { condition, type Sheet } from '../sheet.ts';
import type { Tuning } from '../tuning.ts';
import type { PlayModel } from './play-model.ts';

/** Everyone tires alike, whatever his role. Returns the eleven's total skill, and leaves the other strengths equal. */
export function rateSkills(
  sheet: Sheet,
  { squad, withBall, status }: Selection,
  fitness: readonly number[],
  tuning: Tuning,
): number {
  const { perMinute, cost } = tuning.fatigue;
  let total = 0;
  let form = 0;
  sheet.onPitch = 0;
  for (const player of withBall.players) {
    if (status[player] !== PLAYING) continue;
    total += squad.members[player].skill * condition(cost, fitness[player]);
    form += condition(cost, fitness[player]);
    sheet.drain[player] = perMinute;
    sheet.onPitch++;
  }
  sheet.strength.fill(1);
  sheet.fade = (cost * perMinute * sheet.onPitch) / form;
  return total;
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
