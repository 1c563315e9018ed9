import type { MatchEvent } from '../../shared/engine/events.ts';
import type { Side } from '../../shared/engine/sides.ts';
import type { ServerMessages } from '../../shared/protocol/room.ts';
import type { Stage } from '../match/stage.ts';

const DESK_UNCHANGED: ReadonlySet<MatchEvent['type']> = new Set([
  'shot',
  'own-goal',
  'corner',
  'foul',
  'offside',
  'added-time',
  'shootout-kick',
]);

export function mayChangeDesk(event: MatchEvent): boolean {
  return !DESK_UNCHANGED.has(event.type);
}

/** What one side's manager has been sent, so that only a change costs a message. */
export class OrdersSent {
  private deskAndPending = '';
  private notices = 0;

  constructor(private readonly side: Side) {}

  changes(stage: Stage): ServerMessages['orders'] | null {
    const { desk, pending, notices } = stage.orders(this.side);
    const deskAndPending = JSON.stringify([desk, pending]);
    const noticesFrom = this.notices;
    if (deskAndPending === this.deskAndPending && notices.length === noticesFrom) return null;
    this.deskAndPending = deskAndPending;
    this.notices = notices.length;
    return { desk, pending, notices: notices.slice(noticesFrom), noticesFrom };
  }
}
