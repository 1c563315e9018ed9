import { type Dice, diceFrom, oneOf, pick, roll, runningTotals } from '../engine/dice.ts';
import type { Player } from '../squad/player.ts';

/** Only a league's players have a `face` and a `nationality`. */
export type Portrayed = Pick<Player, 'id' | 'age'> & { face?: number; nationality?: string };

export type HairStyle = 'crop' | 'shaved' | 'quiff' | 'fringe' | 'parted' | 'curls' | 'long' | 'bun' | 'bald';
export type Beard = 'none' | 'stubble' | 'full' | 'goatee' | 'moustache';

export interface Features {
  skin: string;
  hair: string;
  eyes: string;
  style: HairStyle;
  beard: Beard;
  /** Each of these is from 0 to 1. */
  shape: Record<'width' | 'jaw' | 'eyeGap' | 'brow' | 'nose' | 'smile', number>;
  /** From 0 to 1: how grey and lined he is. */
  wear: number;
}

const SKINS = ['#f6d7c0', '#ecc09f', '#d9a47b', '#b57c52', '#8a5636', '#613c27'];
const DARK_HAIR = ['#17130f', '#2a1d15', '#3a281b'];
const ANY_HAIR = [...DARK_HAIR, '#5a3a20', '#7b5330', '#b48a4a', '#d2b06a', '#a4502a'];
const DARK_EYES = ['#2b1a10', '#4a2e18'];
const ANY_EYES = [...DARK_EYES, '#3f6f96', '#4f7350'];
const STRAIGHT_STYLES: HairStyle[] = ['crop', 'shaved', 'quiff', 'quiff', 'fringe', 'parted', 'parted', 'long', 'bun'];
const CURLY_STYLES: HairStyle[] = ['crop', 'crop', 'shaved', 'shaved', 'curls', 'bun'];
const BEARDS: Beard[] = ['none', 'none', 'none', 'stubble', 'stubble', 'full', 'full', 'goatee', 'moustache'];

/** How common each of `SKINS` is among a country's footballers. */
const REGIONS = [
  { countries: 'GB FR NL BE US', skins: [5, 5, 2, 1, 2, 2] },
  { countries: 'IE DE SE NO DK PL HR CZ', skins: [12, 9, 2, 0.5, 0.5, 0.5] },
  { countries: 'ES PT IT AR TR', skins: [2, 8, 7, 1.5, 0.5, 0.5] },
  { countries: 'BR CO', skins: [1, 3, 4, 4, 3, 2] },
  { countries: 'MX MA', skins: [0, 2, 6, 4, 0.5, 0], darkHair: true },
  { countries: 'SN NG GH', skins: [0, 0, 0, 1, 5, 7], darkHair: true },
  { countries: 'JP', skins: [3, 8, 2, 0.2, 0, 0], darkHair: true },
];
const ANYWHERE = { skins: [3, 4, 3, 2, 2, 2], darkHair: false };

function between(dice: Dice, least: number, most: number): number {
  return least + (most - least) * roll(dice);
}

/** Age takes no part in what is drawn by lot, so he stays the same man as he grows older. */
export function featuresOf({ id, face, nationality, age }: Portrayed): Features {
  const dice = diceFrom(`face:${face ?? id}`);
  const region = REGIONS.find(({ countries }) => nationality && countries.includes(nationality)) ?? ANYWHERE;
  const tone = pick(dice, runningTotals(region.skins));
  const isDark = region.darkHair || tone >= 2;
  const style = oneOf(dice, tone >= 4 ? CURLY_STYLES : STRAIGHT_STYLES);
  const beard = oneOf(dice, BEARDS);
  const [beardAge, baldAge, greyAge] = [between(dice, 20, 27), between(dice, 27, 65), between(dice, 28, 35)];
  const [width, jaw, eyeGap, brow, nose, smile] = Array.from({ length: 6 }, () => roll(dice));
  return {
    skin: SKINS[tone],
    hair: oneOf(dice, isDark ? DARK_HAIR : ANY_HAIR),
    eyes: oneOf(dice, isDark ? DARK_EYES : ANY_EYES),
    style: age >= baldAge ? 'bald' : style,
    beard: age >= beardAge ? beard : 'none',
    shape: { width, jaw, eyeGap, brow, nose, smile },
    wear: Math.min(1, Math.max(0, (age - greyAge) / 8)),
  };
}
