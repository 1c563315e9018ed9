import { type Refusal, refusal } from '../languages/refusal.ts';
import type { Change, Substitution, TeamCommand } from '../protocol/tactics.ts';
import { withGoalFilled } from './goalkeeper.ts';
import {
  changeLevers,
  copySelection,
  goalIsEmpty,
  keeperOf,
  NOBODY,
  PLAYING,
  SENT_OFF,
  type Selection,
} from './selection.ts';
import { changeShapes, wrongRole } from './shapes.ts';
import { isKeeper, type Squad } from './squad.ts';
import { canSubstitute, type Occasion, substitute, unknownPlayer } from './substitutions.ts';

const NO_SUBSTITUTIONS: readonly Substitution[] = [];

export function substitutionsIn(command: TeamCommand): readonly Substitution[] {
  if (command.type === 'substitute') return [command];
  return (command.type === 'change' && command.substitutions) || NO_SUBSTITUTIONS;
}

export function isRefusal(result: Selection | Refusal): result is Refusal {
  return 'reason' in result;
}

function stranger(
  selection: Selection,
  { substitutions = [], takers = {}, withBall, withoutBall }: Change,
): Refusal | null {
  const named = [
    ...substitutions.flatMap(({ off, on }) => [off, on]),
    ...Object.values(takers).flat(),
    ...(withBall?.players ?? []),
    ...(withoutBall?.players ?? []),
  ];
  const unknown = named.find((id) => typeof id === 'string' && !selection.squad.indexOf.has(id));
  return typeof unknown === 'string' ? unknownPlayer(unknown) : null;
}

/** An order that stands already may name a player of an earlier opponent, and must not block changes to the others. */
function unknownMark({ orders: standing }: Selection, { mark, orders }: Change, { indexOf }: Squad): Refusal | null {
  if (!mark && !orders) return null;
  const ordered = (orders ?? []).map(({ make }) => make.mark);
  const fresh = ordered.filter((named) => !standing.some(({ make }) => make.mark === named));
  const id = [mark, ...fresh].find((named) => named && !indexOf.has(named));
  return id ? refusal('unknown-player.opponent', { id }) : null;
}

/** Only what could never be carried out is refused now. The rest is judged when an order falls due. */
function impossibleOrder(selection: Selection, { orders = [] }: Change): Refusal | null {
  for (const { when, make } of orders) {
    if (Object.keys(when).length === 0 || Object.keys(make).length === 0) {
      return refusal('empty-order');
    }
    const refused =
      stranger(selection, make) ||
      (make.withBall && wrongRole('withBall', make.withBall)) ||
      (make.withoutBall && wrongRole('withoutBall', make.withoutBall));
    if (refused) return refused;
  }
  return null;
}

function instruct(draft: Selection, change: Change, occasion: Occasion): Refusal | null {
  if (change.levers) draft.levers = changeLevers(draft.levers, change.levers);
  if (change.lane !== undefined) draft.lane = change.lane;
  if (change.cover !== undefined) draft.cover = change.cover;
  if (change.mark !== undefined) draft.mark = change.mark;
  if (change.takers) draft.takers = { ...draft.takers, ...change.takers };
  if (change.orders) draft.orders = change.orders;
  return (
    (change.takers && stranger(draft, change)) ||
    (change.orders && impossibleOrder(draft, change)) ||
    (change.withBall || change.withoutBall ? changeShapes(draft, change, occasion) : null)
  );
}

function hasSpareKeeperOn({ squad, status, withBall }: Selection): boolean {
  return withBall.players.some((index) => isKeeper(squad, index) && status[index] === PLAYING);
}

/** What the manager is being asked, if there is anything left to choose between. */
export function decisionOf(selection: Selection, occasion: Occasion): 'injury' | 'goalkeeper' | null {
  const { undecided } = selection;
  if (undecided === NOBODY || occasion.during === 'over') return null;
  if (selection.status[undecided] !== SENT_OFF && canSubstitute(selection, occasion)) return 'injury';
  return goalIsEmpty(selection) ? 'goalkeeper' : null;
}

/** The selection after a command, or why there is none. Every command passes here, whoever gives it. */
export function amend(
  selection: Selection,
  command: TeamCommand,
  occasion: Occasion,
  opponents?: Squad,
): Selection | Refusal {
  if (occasion.during === 'over') return refusal('match-over');
  if (command.type === 'concede') {
    return occasion.during === 'lobby' ? refusal('not-started.concede') : selection;
  }
  let draft = copySelection(selection);
  if (command.type === 'play-on') {
    if (!decisionOf(selection, occasion)) return refusal('nothing-to-decide');
    draft.undecided = NOBODY;
    return goalIsEmpty(draft) ? withGoalFilled(draft) : draft;
  }
  for (const substitution of substitutionsIn(command)) {
    const refused = substitute(draft, substitution, occasion);
    if (refused) return refused;
  }
  if (goalIsEmpty(draft) && draft.substitutions > selection.substitutions && hasSpareKeeperOn(draft))
    draft = withGoalFilled(draft);
  const refused = command.type === 'substitute' ? null : instruct(draft, command, occasion);
  if (refused) return refused;
  // The other side can change until kick-off, and that must not cancel a lobby's whole command.
  const unknown =
    command.type !== 'substitute' &&
    opponents &&
    occasion.during !== 'lobby' &&
    unknownMark(selection, command, opponents);
  if (unknown) return unknown;
  if (draft.undecided === keeperOf(selection) && !goalIsEmpty(draft)) draft.undecided = NOBODY;
  return draft;
}
