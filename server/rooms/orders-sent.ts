import type { MatchEvent } from '../../shared/engine/events.ts';
import type { Side } from '../../shared/engine/sides.ts';
import type { ServerMessages } from '../../shared/protocol/room.ts';
import type { RunningMatch } from '../match/running-match.ts';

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

/** What one side's manager has been sent, so that only a change costs a message, and only what changed is in it. */
export class OrdersSent {
  private edition = -1;
  private desk = '';
  private pending = '';
  private notices = 0;

  constructor(private readonly side: Side) {}

  /** `stirred`: something has been shown that may change the desk. */
  changes(match: RunningMatch, stirred: boolean): ServerMessages['orders'] | null {
    const edition = match.privateEdition(this.side);
    if (edition === this.edition && !stirred) return null;
    const { desk, pending, notices } = match.stage.orders(this.side);
    const sent = { desk: this.desk, pending: this.pending, notices: this.notices };
    this.edition = edition;
    this.desk = JSON.stringify(desk);
    this.pending = pending.map(({ id }) => id).join();
    this.notices = notices.length;
    const news = { pending, notices: notices.slice(sent.notices), noticesFrom: sent.notices };
    if (this.desk !== sent.desk) return { ...news, desk };
    return this.pending === sent.pending && this.notices === sent.notices ? null : news;
  }
}
