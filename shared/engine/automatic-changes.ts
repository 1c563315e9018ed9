import type { AiLevel } from '../protocol/choices.ts';
import { talliesOf } from '../view/tallies.ts';
import { decisionOf } from './amend.ts';
import { carryOut } from './commands.ts';
import { forcedSubstitution } from './computer/bench.ts';
import { closeRanks } from './computer/close-ranks.ts';
import { type AiView, decide, isTimeToLook, isWindow } from './computer/computer.ts';
import { type HardView, isTimeToReview, review } from './computer/hard.ts';
import { RECENT_MINUTES } from './computer/reading.ts';
import { type Sighting, sightingOf } from './computer/sighting.ts';
import { nearestStyle } from './computer/styles.ts';
import { TICK_SECONDS } from './events.ts';
import { NOBODY } from './selection.ts';
import { followOrders } from './standing-orders.ts';
import { leadOf, type Match, opponentOf, type Team } from './state.ts';
import { canSubstitute, type Occasion } from './substitutions.ts';

function aiViewOf(match: Match, team: Team): AiView {
  const other = opponentOf(match, team);
  return {
    own: team,
    minute: match.minute,
    lead: leadOf(match, team),
    numbers: team.sheet.onPitch - other.sheet.onPitch,
    ours: team.tally,
    theirs: other.tally,
    usualMentality: team.usualMentality,
    maySetLevers: match.model.hasLevers && !team.leversOrdered,
  };
}

/** The other side is seen through the public record, up to the last minute played. */
function hardViewOf(match: Match, team: Team): HardView {
  const { side, index, selection } = opponentOf(match, team);
  const tallies = talliesOf(match.sequences, (match.tick - RECENT_MINUTES) * TICK_SECONDS);
  return {
    own: team.selection,
    style: nearestStyle(match.setup.teams[team.index].plan.levers),
    opponent: sightingOf(match.events, side, match.tick) as Sighting,
    opponentSquad: selection.squad,
    ours: tallies[team.index],
    theirs: tallies[index],
  };
}

function reviewPlan(match: Match, team: Team, occasion: Occasion): void {
  if (!isTimeToReview(match.minute) || !match.model.hasLevers || team.leversOrdered) return;
  const change = review(hardViewOf(match, team), match.tuning.stations);
  if (change) carryOut(match, team, { type: 'change', ...change }, occasion, 'assistant', null);
}

/** The manager's time to choose is up when the next minute starts. */
function makeForcedChange(match: Match, team: Team, occasion: Occasion): void {
  if (!decisionOf(team.selection, occasion)) return;
  const substitution = canSubstitute(team.selection, occasion) ? forcedSubstitution(team, match.tuning) : null;
  carryOut(
    match,
    team,
    substitution ? { type: 'substitute', ...substitution } : { type: 'play-on' },
    occasion,
    'assistant',
    null,
  );
}

/** The AI manager reorganises after losing a player, and changes players or levers when it is time to. */
function makeAiChanges(match: Match, team: Team, occasion: Occasion, takesStock: boolean): void {
  if (team.departedAt >= (match.tick - 1) * TICK_SECONDS && team.departedAt >= 0) {
    const change = closeRanks(team.selection);
    if (change) carryOut(match, team, { type: 'change', ...change }, occasion, 'assistant', null);
  }
  if (team.control === 'hard') reviewPlan(match, team, occasion);
  if (!takesStock && !isWindow(team.selection, match.minute, team.tally)) return;
  const command = decide(aiViewOf(match, team), occasion, match.tuning, team.control as AiLevel);
  if (command) carryOut(match, team, command, occasion, 'assistant', null);
}

/** Standing orders that are due, and forced changes that the manager left unanswered. */
function makeDueChanges(match: Match, team: Team, occasion: Occasion): void {
  if (team.selection.orders.length > 0 && occasion.during !== 'penalties') followOrders(match, team, occasion);
  if (team.selection.undecided !== NOBODY) makeForcedChange(match, team, occasion);
}

/** All that changes at the start of a minute without a manager's command. */
export function makeAutomaticChanges(match: Match, occasion: Occasion): void {
  const home = match.teams[0];
  const away = match.teams[1];
  makeDueChanges(match, home, occasion);
  makeDueChanges(match, away, occasion);
  if (occasion.during === 'penalties') return;
  const takesStock = match.stirredAt === match.tick - 1 || occasion.during === 'break' || isTimeToLook(match.minute);
  if (home.control !== 'manager') makeAiChanges(match, home, occasion, takesStock);
  if (away.control !== 'manager') makeAiChanges(match, away, occasion, takesStock);
}
