import { colord } from 'colord';
import { type Kit, textOn } from '../../shared/drawings/kits.ts';
import type { Pair } from '../../shared/engine/sides.ts';

const KEEPER_SHIRTS = ['#ffd84d', '#ff8ad1', '#6fe3ff', '#ff8a3d', '#b9a2ff'];
const GRASS = '#1e7044';

/** Whether a colour would be lost against the pitch. */
function isGrassy(colour: string): boolean {
  return colord(colour).delta(GRASS) < 0.3;
}

/**
 * A kit as a disc on the grass. A green one is brightened and ringed in white. At that size white numbers read better
 * than black on a middling shirt, whatever the contrast ratio says.
 */
export function discKit(kit: Kit): Kit {
  const colour = colord(kit.shirt);
  if (!isGrassy(kit.shirt)) return { ...kit, text: colour.isDark() ? '#ffffff' : kit.text };
  const { h, s, l } = colour.toHsl();
  // Only a true green is brightened: a grey or a teal near the grass's shade would become another club's colour.
  const shirt = s > 25 && h > 80 && h < 170 ? colord({ h, s, l: Math.max(l, 52) }).toHex() : kit.shirt;
  return { ...kit, shirt, trim: '#ffffff', text: colord(shirt).isDark() ? '#ffffff' : textOn(shirt) };
}

/** Each goalkeeper wears whatever is least like everyone else. */
export function keeperKits(kits: Pair<Kit>): Pair<Kit> {
  const worn = kits.map((kit) => kit.shirt);
  const dress = (kit: Kit): Kit => {
    const unlike = (shirt: string): number => Math.min(...worn.map((other) => colord(shirt).delta(other)));
    const shirt = KEEPER_SHIRTS.reduce((best, other) => (unlike(other) > unlike(best) ? other : best));
    worn.push(shirt);
    return { ...kit, shirt, trim: kit.shirt, text: textOn(shirt) };
  };
  return [dress(kits[0]), dress(kits[1])];
}

/** A side's colour for thin lines on the grass, where a dark or a green one would be lost. */
export function tintOf({ shirt }: Kit): string {
  const { h, s, l } = colord(shirt).toHsl();
  return colord({ h, s, l: Math.max(l, isGrassy(shirt) ? 88 : 78) }).toHex();
}
