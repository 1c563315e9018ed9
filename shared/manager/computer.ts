import type { Selection } from '../engine/selection.ts';
import { canSubstitute, type Occasion, stoppagesLeft, substitutionsLeft } from '../engine/substitutions.ts';
import type { Tally } from '../engine/tally.ts';
import type { Substitution, TeamCommand } from '../protocol/tactics.ts';
import type { Levers } from '../tactics/levers.ts';
import { freshLegs, type Legs, type Scales } from './bench.ts';
import { answerTo, mentalityFor, readGame, WORTH_ACTING_ON } from './reading.ts';

/** All that the AI manager knows: its own side, and what anyone in the ground can see of the other. */
export interface Sight extends Legs {
  minute: number;
  lead: number;
  /** More players on the pitch than the other side, or fewer. */
  numbers: number;
  ours: Tally;
  theirs: Tally;
  /** The mentality that the side started with. */
  usualMentality: number;
  /** Levers count under the possession model alone. */
  hasLevers: boolean;
}

/** When each stoppage is used, at the earliest; the last is in extra time. */
const WINDOWS = [58, 69, 79, 100];
const WINDOW_MINUTES = 7;
const READING_MINUTES = [20, 46, 65];
const LEAST_GAIN = 1.2;

/** So that no two matches go by the same clock, the moment within a window turns on the run of play. */
function whim(tally: Tally): number {
  return tally.builds + tally.pressed;
}

export function isWindow(selection: Selection, minute: number, ours: Tally): boolean {
  const opens = WINDOWS[selection.stoppages];
  return minute >= opens && (minute === opens + WINDOW_MINUTES || whim(ours) % 4 === 0);
}

/** The minutes at which the AI manager takes stock even though nothing has happened. */
export function isTimeToLook(minute: number): boolean {
  return (
    minute === 20 || minute === 46 || minute === 55 || minute === 65 || minute === 70 || minute === 78 || minute === 108
  );
}

function substitutionsFor(sight: Sight, occasion: Occasion, scales: Scales): Substitution[] | undefined {
  const { selection, minute, lead, ours } = sight;
  if (!canSubstitute(selection, occasion)) return undefined;
  const left = substitutionsLeft(selection, occasion);
  let count = 0;
  if (occasion.during === 'break') count = occasion.extraTime ? 1 : Number(lead < -1) + Number(whim(ours) % 5 === 0);
  else if (isWindow(selection, minute, ours)) {
    const spare = stoppagesLeft(selection, occasion) === 1 ? 0 : 1;
    count = Math.min(1 + Number(whim(sight.theirs) % 3 !== 0 || lead < 0), left - spare);
  }
  const substitutions = count > 0 ? freshLegs(sight, scales, count, LEAST_GAIN) : [];
  return substitutions.length > 0 ? substitutions : undefined;
}

function leversFor(sight: Sight, occasion: Occasion): Partial<Levers> | undefined {
  const { levers } = sight.selection;
  let change: Partial<Levers> | undefined;
  if (READING_MINUTES.includes(sight.minute)) {
    const best = readGame(sight.ours, sight.theirs, levers).reduce((one, other) =>
      other.promise > one.promise ? other : one,
    );
    if (best.promise >= WORTH_ACTING_ON) change = { [best.lever]: answerTo(best, levers) };
  }
  const mentality =
    mentalityFor(sight.lead, sight.minute, occasion.extraTime ? 120 : 90) ??
    (sight.numbers === 0 ? sight.usualMentality : Math.sign(sight.numbers));
  if (mentality !== levers.mentality) {
    change ??= {};
    change.mentality = mentality;
  }
  return change;
}

/** The AI manager's move, if it has one. The easy one only sends on fresh legs, and late. */
export function decide(sight: Sight, occasion: Occasion, scales: Scales, level: 'easy' | 'normal'): TeamCommand | null {
  const substitutions =
    level === 'normal' || sight.minute >= WINDOWS[2] ? substitutionsFor(sight, occasion, scales) : undefined;
  const levers = level === 'normal' && sight.hasLevers ? leversFor(sight, occasion) : undefined;
  return substitutions || levers ? { type: 'change', substitutions, levers } : null;
}
