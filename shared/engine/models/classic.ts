import { wins } from '../contest.ts';
import { roll } from '../dice.ts';
import type { PlayModel, Spell } from '../play/spell.ts';
import { PLAYING, type Selection } from '../selection.ts';
import { condition, type Sheet } from '../sheet.ts';
import type { Tuning } from '../tuning.ts';

/** Everyone tires alike, whatever his role. Returns the eleven's total skill, and leaves the other strengths equal. */
export function rateSkills(
  sheet: Sheet,
  { squad, withBall, status }: Selection,
  fitness: readonly number[],
  tuning: Tuning,
): number {
  const { perMinute, cost } = tuning.fatigue;
  let total = 0;
  let fresh = 0;
  sheet.onPitch = 0;
  for (const player of withBall.players) {
    if (status[player] !== PLAYING) continue;
    const { skill } = squad.members[player];
    total += skill * condition(tuning, fitness[player]);
    fresh += skill;
    sheet.drain[player] = perMinute;
    sheet.onPitch++;
  }
  sheet.strength.fill(1);
  sheet.fade = (cost * perMinute * fresh) / total;
  return total;
}

/** A side in front sits on its lead and the one behind pushes, which is why close matches tend to be drawn. */
export function mood({ attack, openness }: Spell, settle: number): number {
  return openness * (attack.standing > 2 ? settle : attack.standing < 2 ? 1 / settle : 1);
}

/** The parts of the play that no skill decides in a classic model. They go at the usual rates. */
export const BY_CHANCE: Pick<
  PlayModel,
  'beatsPress' | 'getsUpLane' | 'meetsSetPiece' | 'breaksAway' | 'chanceQuality' | 'penaltyEdge'
> = {
  beatsPress: ({ dice, tuning }) => roll(dice) < tuning.classic.built,
  getsUpLane: ({ dice, tuning }) => roll(dice) < tuning.classic.advanced,
  meetsSetPiece: ({ dice, tuning }, kind) => wins(dice, tuning.setPieces[kind], 1, 1, 1),
  breaksAway: ({ dice, tuning }) => wins(dice, tuning.play.counter, 1, 1, 1),
  chanceQuality: () => 1,
  penaltyEdge: () => 1,
};
