import type { TeamCommand } from '../protocol/tactics.ts';
import type { MatchTime } from './events.ts';
import type { Side } from './sides.ts';

/** Why a command cannot be carried out. The message is for the manager. */
export interface Refusal {
  code: string;
  message: string;
}

/** What became of a command, a standing order or a move of the assistant's. Private to the side's manager. */
export interface Notice extends MatchTime {
  tick: number;
  side: Side;
  by: 'manager' | 'order' | 'assistant';
  /** The id of the manager's command. */
  id: string | null;
  command: TeamCommand;
  /** Null when it was applied. */
  cancelled: Refusal | null;
}
