import { type Refusal, refusal } from '../languages/refusal.ts';
import type { Substitution } from '../protocol/tactics.ts';
import { STOPPAGES, SUBSTITUTIONS } from '../tactics/limits.ts';
import {
  BENCH,
  exchanged,
  INJURED,
  keeperOf,
  NOBODY,
  PLAYING,
  REPLACED,
  SENT_OFF,
  type Selection,
  UNAVAILABLE,
} from './selection.ts';

/** When a command applies, as far as the laws care. `penalties` starts with the whistle that ends extra time. */
export interface Occasion {
  tick: number;
  during: 'lobby' | 'play' | 'break' | 'penalties' | 'over';
  extraTime: boolean;
}

/** Once extra time is over, he is the only player who may be replaced. */
function keeperIsHurt(selection: Selection): boolean {
  return selection.status[keeperOf(selection)] === INJURED;
}

export function substitutionsLeft(selection: Selection, occasion: Occasion): number {
  if (occasion.during === 'over' || (occasion.during === 'penalties' && !keeperIsHurt(selection))) return 0;
  return SUBSTITUTIONS + Number(occasion.extraTime) - selection.substitutions;
}

export function stoppagesLeft(selection: Selection, occasion: Occasion): number {
  return STOPPAGES + Number(occasion.extraTime) - selection.stoppages;
}

export function stoppageOpen(selection: Selection, occasion: Occasion): boolean {
  return occasion.during !== 'play' || selection.stoppageTick === occasion.tick;
}

export function canSubstitute(selection: Selection, occasion: Occasion): boolean {
  return (
    substitutionsLeft(selection, occasion) > 0 &&
    (stoppageOpen(selection, occasion) || stoppagesLeft(selection, occasion) > 0) &&
    selection.status.includes(BENCH)
  );
}

const STATUS_NAMES = {
  [BENCH]: 'bench',
  [PLAYING]: 'playing',
  [INJURED]: 'injured',
  [SENT_OFF]: 'sentOff',
  [REPLACED]: 'replaced',
  [UNAVAILABLE]: 'unavailable',
} as Record<number, string>;

/** The refusal of an attempt to do something with a player whose status forbids it. */
export function misplaced(
  selection: Selection,
  index: number,
  attempt: 'replace' | 'bring-on' | 'place' | 'goal',
): Refusal {
  const { name } = selection.squad.players[index];
  return refusal(`illegal-player.${attempt}`, { name, status: STATUS_NAMES[selection.status[index]] });
}

export function unknownPlayer(id: string): Refusal {
  return refusal('unknown-player', { id });
}

function outOfChanges(selection: Selection, leaving: number, occasion: Occasion): Refusal | null {
  if (occasion.during === 'penalties' && !(keeperIsHurt(selection) && leaving === keeperOf(selection)))
    return refusal('no-substitutions.shoot-out');
  if (substitutionsLeft(selection, occasion) === 0)
    return refusal('no-substitutions.all-used', { count: selection.substitutions });
  if (!stoppageOpen(selection, occasion) && stoppagesLeft(selection, occasion) === 0) {
    return refusal('no-stoppages', { count: selection.stoppages });
  }
  return null;
}

/** Alters `draft`, which must be a copy. */
export function substitute(draft: Selection, { off, on }: Substitution, occasion: Occasion): Refusal | null {
  const leaving = draft.squad.indexOf.get(off);
  const coming = draft.squad.indexOf.get(on);
  if (leaving === undefined) return unknownPlayer(off);
  if (coming === undefined) return unknownPlayer(on);
  if (draft.status[leaving] !== PLAYING && draft.status[leaving] !== INJURED)
    return misplaced(draft, leaving, 'replace');
  if (draft.status[coming] !== BENCH) return misplaced(draft, coming, 'bring-on');
  const refused = outOfChanges(draft, leaving, occasion);
  if (refused) return refused;

  const status = draft.status.slice();
  status[leaving] = occasion.during === 'lobby' ? BENCH : REPLACED;
  status[coming] = PLAYING;
  draft.status = status;
  draft.withBall = exchanged(draft.withBall, leaving, coming);
  draft.withoutBall = exchanged(draft.withoutBall, leaving, coming);
  if (draft.undecided === leaving) draft.undecided = NOBODY;
  if (occasion.during !== 'lobby') draft.substitutions++;
  if (!stoppageOpen(draft, occasion)) {
    draft.stoppages++;
    draft.stoppageTick = occasion.tick;
  }
  return null;
}
