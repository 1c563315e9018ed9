import { keyAttributesOf } from '../../club/training.ts';
import { clamp } from '../../engine/contest.ts';
import { bell, type Dice, roll } from '../../engine/dice.ts';
import { mapAttributes, TEMPERAMENT } from '../../squad/attributes.ts';
import { hundredths } from '../../squad/averages.ts';
import { type Attribute, isKeeper, type Player, ratingOf } from '../../squad/player.ts';
import { atAge, type CareerTuning } from '../tuning.ts';
import { careerAgeOf, headroomOf, usualChangeOf } from './curve.ts';
import type { Footballer } from './profile.ts';

const LEGS: readonly Attribute[] = ['pace', 'stamina'];

/** Attributes change in proportion, but for the legs, which go first. Rounding is by chance, so that it loses nothing. */
function withRatingChanged(dice: Dice, player: Player, change: number, tuning: CareerTuning): Player['attributes'] {
  const legs = atAge(tuning.growth.legs, careerAgeOf(player, tuning));
  const key = keyAttributesOf(player);
  const fromLegs = (legs * key.filter((name) => LEGS.includes(name)).length) / key.length;
  const factor = 1 + (change - fromLegs) / ratingOf(player);
  return mapAttributes((name) => {
    const now = player.attributes[name];
    return name === TEMPERAMENT ? now : Math.floor(now * factor + (LEGS.includes(name) ? legs : 0) + roll(dice));
  });
}

/**
 * A year on. He follows the curve of his age and is drawn towards the path to his potential, so what training gave
 * him slowly fades. Luck, and a young player's `share` of the minutes, move that path for good.
 */
export function yearOlder(
  dice: Dice,
  { player, profile }: Footballer,
  share: number,
  tuning: CareerTuning,
): Footballer {
  const { pull, luck, minutes } = tuning.growth;
  const played = player.age <= minutes.upToAge ? minutes.gain * (Math.min(1, share) - minutes.usualShare) : 0;
  const lasting = played + luck * bell(dice);
  const change = usualChangeOf(player, tuning) + pull * headroomOf(player, profile.potential, tuning) + lasting;
  return {
    player: { ...player, age: player.age + 1, attributes: withRatingChanged(dice, player, change, tuning) },
    profile: {
      ...profile,
      potential: hundredths(clamp(profile.potential + lasting, 1, 20)),
      sessions: 0,
      ratings: [...profile.ratings, hundredths(ratingOf(player))],
    },
  };
}

export function retires(dice: Dice, player: Player, { growth }: CareerTuning): boolean {
  return roll(dice) < atAge(growth.retirement[isKeeper(player) ? 'keeper' : 'outfield'], player.age);
}
