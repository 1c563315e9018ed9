import type { AiLevel } from '../../protocol/choices.ts';
import type { Substitution, TeamCommand } from '../../protocol/tactics.ts';
import type { Levers } from '../../tactics/levers.ts';
import { changeLevers, type Selection } from '../selection.ts';
import { canSubstitute, type Occasion, stoppagesLeft, substitutionsLeft } from '../substitutions.ts';
import type { Tally } from '../tally.ts';
import { freshLegs, type PlayerConditions, type SubstitutionTuning } from './bench.ts';
import { answerTo, mentalityFor, readGame, WORTH_ACTING_ON } from './reading.ts';

/** All that the AI manager knows: its own side, and what anyone in the ground can see of the other. */
export interface AiView {
  own: PlayerConditions;
  minute: number;
  lead: number;
  /** More players on the pitch than the other side, or fewer. */
  numbers: number;
  ours: Tally;
  theirs: Tally;
  usualMentality: number;
  /** Not under a classic model, which has none, nor once a standing order has set them. */
  maySetLevers: boolean;
}

/** When each stoppage is used, at the earliest; the last is in extra time. */
const WINDOWS = [59, 71, 81, 100];
const WINDOW_MINUTES = 7;
const READING_MINUTES = [20, 46, 65];
const LEAST_GAIN = 1.2;
/** The hard level brings fresh legs on early, when they have longest to tell and cost no stoppage. */
const HARD_AT_HALF_TIME = 2;

/** A number that varies with play, so that the AI's substitutions come at different minutes in different matches. */
function timingNoise(tally: Tally): number {
  return tally.builds + tally.pressed;
}

export function isWindow(selection: Selection, minute: number, ours: Tally): boolean {
  const opens = WINDOWS[selection.stoppages];
  return minute >= opens && (minute === opens + WINDOW_MINUTES || timingNoise(ours) % 4 === 0);
}

/** The minutes at which the AI manager takes stock even though nothing has happened. */
export function isTimeToLook(minute: number): boolean {
  return (
    minute === 20 || minute === 46 || minute === 55 || minute === 65 || minute === 70 || minute === 78 || minute === 108
  );
}

function substitutionsFor(
  view: AiView,
  occasion: Occasion,
  scales: SubstitutionTuning,
  level: AiLevel,
): Substitution[] | undefined {
  const { own, minute, lead, ours } = view;
  const { selection } = own;
  const left = substitutionsLeft(selection, occasion);
  let count = 0;
  if (occasion.during === 'break')
    count = occasion.extraTime
      ? 1
      : level === 'hard'
        ? HARD_AT_HALF_TIME
        : Number(lead < -1) + Number(timingNoise(ours) % 5 === 0);
  else if (isWindow(selection, minute, ours)) {
    const spare = stoppagesLeft(selection, occasion) === 1 ? 0 : 1;
    count = Math.min(
      1 + Number(timingNoise(view.theirs) % 5 < selection.stoppages + 2 - Math.sign(lead)),
      left - spare,
    );
  }
  // Substitutions that a standing order is waiting to make come first.
  if (
    count <= 0 ||
    selection.orders.some(({ make }) => make.substitutions?.length) ||
    !canSubstitute(selection, occasion)
  )
    return undefined;
  const substitutions = freshLegs(own, scales, Math.min(count, left), LEAST_GAIN);
  return substitutions.length > 0 ? substitutions : undefined;
}

function leversFor(view: AiView, occasion: Occasion, level: AiLevel): Levers | undefined {
  const { levers } = view.own.selection;
  const { minute, numbers } = view;
  const mentality =
    mentalityFor(view.lead, minute, occasion.extraTime ? 120 : 90) ??
    (numbers === 0 ? view.usualMentality : Math.sign(numbers));
  const best =
    level === 'normal' && READING_MINUTES.includes(minute)
      ? readGame(view.ours, view.theirs, levers).reduce((one, other) => (other.promise > one.promise ? other : one))
      : null;
  const answers = best !== null && best.promise >= WORTH_ACTING_ON;
  if (!answers && mentality === levers.mentality) return undefined;
  const next = changeLevers(levers, levers);
  next.mentality = mentality;
  if (answers) next[best.lever] = answerTo(best, levers);
  return next;
}

/**
 * The AI manager's move, if it has one. The easy one only sends on fresh legs, and never touches its plan. The hard one
 * reads the game in `hard.ts` instead.
 */
export function decide(
  view: AiView,
  occasion: Occasion,
  scales: SubstitutionTuning,
  level: AiLevel,
): TeamCommand | null {
  const substitutions = substitutionsFor(view, occasion, scales, level);
  const levers = level !== 'easy' && view.maySetLevers ? leversFor(view, occasion, level) : undefined;
  return substitutions || levers ? { type: 'change', substitutions, levers } : null;
}
