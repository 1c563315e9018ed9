import type { FormationId } from '../../tactics/formations.ts';
import { LEVER_IDS, type LeverId, type Levers } from '../../tactics/levers.ts';
import { PRESETS, type Preset } from '../../tactics/presets.ts';
import { diceFrom, oneOf } from '../dice.ts';

export type StyleId = 'hunters' | 'passers' | 'counter-punchers' | 'wing-raiders' | 'battlers' | 'schemers';

/** What a computer club is known for. */
export interface Style {
  id: StyleId;
  /** What it kicks off with. */
  opening: Preset;
  /** At the hard level this lever stays on the opening's side of the middle, whatever the opponent does. */
  signature: LeverId;
  /** The formations that it may change to without the ball, at the hard level. */
  defendsIn: readonly FormationId[];
}

function style(id: StyleId, presetId: string, signature: LeverId, defendsIn: FormationId[]): Style {
  const opening = PRESETS.find((preset) => preset.id === presetId);
  if (!opening) throw new Error(`There is no preset "${presetId}".`);
  return { id, opening, signature, defendsIn };
}

const HIGH_BLOCKS: FormationId[] = ['4-2-2-2', '4-3-3', '4-2-3-1', '4-1-2-1-2', '4-4-2', '3-4-3', '3-5-2'];
const BACK_FOURS: FormationId[] = ['4-4-2', '4-3-3', '4-2-3-1', '4-1-4-1', '4-4-1-1', '4-1-2-1-2', '4-2-2-2'];
const LOW_BLOCKS: FormationId[] = ['5-3-2', '5-4-1', '3-5-2', '4-4-2', '4-1-4-1', '4-4-1-1', '4-2-3-1'];

/** Adding, removing or reordering one gives most clubs another style. */
export const STYLES: readonly Style[] = [
  style('hunters', 'high-press', 'press', HIGH_BLOCKS),
  style('passers', 'possession', 'directness', BACK_FOURS),
  style('counter-punchers', 'low-block', 'line', LOW_BLOCKS),
  style('wing-raiders', 'wing-play', 'width', BACK_FOURS),
  style('battlers', 'route-one', 'directness', LOW_BLOCKS),
  style('schemers', 'through-the-middle', 'width', HIGH_BLOCKS),
];

/** A club's style follows from its name alone, so it lasts through every competition and season with nothing stored. */
export function styleOf({ name }: { name: string }): Style {
  return oneOf(diceFrom(`style:${name}`), STYLES);
}

/** The style whose opening is most like these levers. */
export function nearestStyle(levers: Levers): Style {
  const distance = ({ opening }: Style): number =>
    LEVER_IDS.reduce((steps, lever) => steps + Math.abs(levers[lever] - opening.levers[lever]), 0);
  return STYLES.reduce((nearest, next) => (distance(next) < distance(nearest) ? next : nearest));
}
