import type { StandingOrder } from '../protocol/tactics.ts';
import { carryOut } from './commands.ts';
import { copySelection, SENT_OFF } from './selection.ts';
import { leadOf, type Match, opponentOf, type Team } from './state.ts';
import type { Occasion } from './substitutions.ts';

function isDue({ when }: StandingOrder, match: Match, team: Team): boolean {
  const lead = leadOf(match, team);
  if (when.fromMinute !== undefined && match.minute < when.fromMinute) return false;
  if (when.score !== undefined && when.score !== (lead > 0 ? 'leading' : lead < 0 ? 'trailing' : 'level')) return false;
  return (
    when.redCard === undefined ||
    (when.redCard === 'ours' ? team : opponentOf(match, team)).selection.status.includes(SENT_OFF)
  );
}

/** An order that falls due is spent, whether it can be carried out or is cancelled. */
export function followOrders(match: Match, team: Team, occasion: Occasion): void {
  const { orders } = team.selection;
  const due = orders.filter((order) => isDue(order, match, team));
  if (due.length === 0) return;
  team.selection = copySelection(team.selection);
  team.selection.orders = orders.filter((order) => !due.includes(order));
  for (const { make } of due) carryOut(match, team, { type: 'change', ...make }, occasion, 'order', null);
}
