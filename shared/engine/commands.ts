import { codeOf } from '../languages/refusal.ts';
import type { TeamCommand } from '../protocol/tactics.ts';
import { amend, isRefusal, substitutionsIn } from './amend.ts';
import { type Deployed, hasMoved } from './deployment.ts';
import { setSelection } from './eleven.ts';
import { logShape, logSubstitution } from './log.ts';
import type { Notice } from './notices.ts';
import { giveUp } from './result.ts';
import { exchanged, goalIsEmpty, NOBODY, type Placing, type Selection } from './selection.ts';
import { traitsDiffer } from './shown-traits.ts';
import { type Match, opponentOf, type Team } from './state.ts';
import type { Occasion } from './substitutions.ts';

function isSame(one: Placing, other: Placing): boolean {
  return (
    one.layout.formation === other.layout.formation &&
    one.players.every((player, slot) => player === other.players[slot])
  );
}

/** Whether viewers would draw the wrong shapes from the substitutions alone. */
function isRearranged(before: Selection, after: Selection, command: TeamCommand): boolean {
  const reshaped = 'withBall' in command || 'withoutBall' in command;
  if (!reshaped && !goalIsEmpty(before)) return false;
  const { indexOf } = before.squad;
  const expected = (placing: Placing): Placing =>
    substitutionsIn(command).reduce(
      (now, { off, on }) => exchanged(now, indexOf.get(off) ?? NOBODY, indexOf.get(on) ?? NOBODY),
      placing,
    );
  return !isSame(expected(before.withBall), after.withBall) || !isSame(expected(before.withoutBall), after.withoutBall);
}

function announce(match: Match, team: Team, before: Selection, stood: Deployed, command: TeamCommand): void {
  for (const { off, on } of substitutionsIn(command)) {
    logSubstitution(match, team.side, off, on);
    match.lostMinutes += match.tuning.stoppage.substitution;
  }
  const after = team.selection;
  const looksDifferent =
    (stood !== team.deployed || before.cover !== after.cover) &&
    (hasMoved(stood, team.deployed) || traitsDiffer(before, after, match.model.hasLevers));
  if (looksDifferent || before.mark !== after.mark || isRearranged(before, after, command)) logShape(match, team);
}

/** Carries a command out at the start of a minute, or cancels it at no cost. Either way its side gets a notice. */
export function carryOut(
  match: Match,
  team: Team,
  command: TeamCommand,
  occasion: Occasion,
  by: Notice['by'],
  id: string | null,
): void {
  const before = team.selection;
  const stood = team.deployed;
  const asked: Occasion = match.phase === 'over' ? { ...occasion, during: 'over' } : occasion;
  const result = amend(before, command, asked, opponentOf(match, team).selection.squad);
  const cancelled = isRefusal(result) ? { code: codeOf(result.reason), ...result } : null;
  const { tick, period, minute, added } = match;
  match.notices.push({ tick, period, minute, added, side: team.side, by, id, command, cancelled });
  if (isRefusal(result)) return;
  if (command.type === 'concede') {
    giveUp(match, team, 'conceded');
    return;
  }
  setSelection(match, team, result);
  if (by !== 'assistant' && 'levers' in command) {
    team.usualMentality = command.levers?.mentality ?? team.usualMentality;
    team.leversOrdered = by === 'order';
  }
  if (occasion.during !== 'lobby') announce(match, team, before, stood, command);
}
