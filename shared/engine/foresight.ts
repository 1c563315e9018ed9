import type { Refusal } from '../languages/refusal.ts';
import type { TeamCommand } from '../protocol/tactics.ts';
import type { Desk } from '../view/desk.ts';
import { amend, decisionOf, isRefusal } from './amend.ts';
import { momentOf } from './events.ts';
import { occasionOf } from './minute.ts';
import { SHOOTOUT_PERIOD } from './periods.ts';
import { BENCH, INJURED, idsWith, planOf, SENT_OFF, type Selection, selectionOf } from './selection.ts';
import type { TeamSetup } from './setup.ts';
import { indexOfSide, type Side } from './sides.ts';
import type { Squad } from './squad.ts';
import { type Match, opponentOf } from './state.ts';
import { type Occasion, stoppageOpen, stoppagesLeft, substitutionsLeft } from './substitutions.ts';

/**
 * A side as its manager expects it to be at the next minute. The engine is up to a minute ahead of what has been
 * shown, and a command is judged by this instead, so that no answer gives away what is about to happen.
 */
export interface Foresight {
  selection: Selection;
  occasion: Occasion;
  /** The other side's. Unknown in a lobby, where it may not have come yet, or may still change. */
  opponents?: Squad;
}

function foresee(shown: Selection, occasion: Occasion, accepted: readonly TeamCommand[], opponents?: Squad): Foresight {
  let selection = shown;
  for (const command of accepted) {
    const result = amend(selection, command, occasion, opponents);
    if (!isRefusal(result)) selection = result;
  }
  return { selection, occasion, opponents };
}

export function foreseeLobby(team: TeamSetup, accepted: readonly TeamCommand[]): Foresight {
  return foresee(selectionOf(team, team.plan), { tick: 0, during: 'lobby', extraTime: false }, accepted);
}

/** `accepted` are the commands stamped for the next tick, in order. */
export function foreseeMatch(
  match: Match,
  side: Side,
  shownMoment: number,
  accepted: readonly TeamCommand[],
): Foresight {
  const team = match.teams[indexOfSide(side)];
  const last = match.events.at(-1);
  const whistleUnheard =
    last !== undefined && (last.type === 'break' || last.type === 'full-time') && momentOf(last) > shownMoment;
  const occasion: Occasion = whistleUnheard
    ? { tick: match.tick, during: match.period === SHOOTOUT_PERIOD ? 'penalties' : 'play', extraTime: match.period > 2 }
    : occasionOf(match);
  const shown = team.departedAt > shownMoment ? team.beforeDeparture : team.selection;
  return foresee(shown, occasion, accepted, opponentOf(match, team).selection.squad);
}

export function judge({ selection, occasion, opponents }: Foresight, command: TeamCommand): Refusal | null {
  const result = amend(selection, command, occasion, opponents);
  return isRefusal(result) ? result : null;
}

/** `alike` is an earlier desk with the same players in the same slots. Its arrays are reused, not rebuilt. */
export function deskOf({ selection, occasion }: Foresight, alike?: Desk): Desk {
  const cause = decisionOf(selection, occasion);
  return {
    plan: planOf(selection, alike?.plan),
    bench: alike?.bench ?? idsWith(selection, BENCH),
    injured: alike?.injured ?? idsWith(selection, INJURED),
    sentOff: alike?.sentOff ?? idsWith(selection, SENT_OFF),
    substitutionsLeft: substitutionsLeft(selection, occasion),
    stoppagesLeft: stoppagesLeft(selection, occasion),
    stoppageOpen: stoppageOpen(selection, occasion),
    beforeKickOff: occasion.during === 'lobby',
    decision: cause && { cause, player: selection.squad.ids[selection.undecided] },
  };
}

/** Returns a `deskOf` for one side that reuses the previous desk's arrays when no player has moved. */
export function deskMaker(): (foresight: Foresight) => Desk {
  let last: (Pick<Selection, 'withBall' | 'withoutBall' | 'status'> & { desk: Desk }) | undefined;
  return (foresight) => {
    const { withBall, withoutBall, status } = foresight.selection;
    const unmoved = last?.withBall === withBall && last.withoutBall === withoutBall && last.status === status;
    last = { withBall, withoutBall, status, desk: deskOf(foresight, unmoved ? last?.desk : undefined) };
    return last.desk;
  };
}
