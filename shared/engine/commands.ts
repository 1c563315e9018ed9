import type { TeamCommand } from '../protocol/tactics.ts';
import { amend, isRefusal, substitutionsIn } from './amend.ts';
import { adopt } from './eleven.ts';
import { logShape, logSubstitution } from './log.ts';
import type { Notice } from './notices.ts';
import { giveUp } from './result.ts';
import { type Placing, REPLACED, type Selection } from './selection.ts';
import type { Match, Team } from './state.ts';
import type { Occasion } from './substitutions.ts';

/** Whether viewers would draw the wrong shape from the substitutions alone. */
function isRearranged(before: Placing, after: Placing, { squad, status }: Selection, command: TeamCommand): boolean {
  if (before === after) return false;
  if (before.layout.formation !== after.layout.formation) return true;
  return before.players.some((player, slot) => {
    if (status[player] !== REPLACED) return player !== after.players[slot];
    const { id } = squad.members[player];
    return substitutionsIn(command).find(({ off }) => off === id)?.on !== squad.members[after.players[slot]].id;
  });
}

function announce(match: Match, team: Team, before: Selection, command: TeamCommand): void {
  for (const { off, on } of substitutionsIn(command)) {
    logSubstitution(match, team.side, off, on);
    match.lostMinutes += match.tuning.stoppage.substitution;
  }
  const after = team.selection;
  if (
    isRearranged(before.withBall, after.withBall, after, command) ||
    isRearranged(before.withoutBall, after.withoutBall, after, command)
  )
    logShape(match, team);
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
  const result = amend(before, command, match.phase === 'over' ? { ...occasion, during: 'over' } : occasion);
  const cancelled = isRefusal(result) ? result : null;
  const { tick, period, minute, added } = match;
  match.notices.push({ tick, period, minute, added, side: team.side, by, id, command, cancelled });
  if (isRefusal(result)) return;
  if (command.type === 'concede') {
    giveUp(match, team, 'conceded');
    return;
  }
  adopt(match, team, result);
  if (occasion.during !== 'lobby') announce(match, team, before, command);
}
