import { BEFORE_KICK_OFF, type MatchEvent, momentOf, TICK_SECONDS } from '../../../shared/engine/events.ts';
import type { Engine, EngineMatch, Viewpoint } from '../../../shared/engine/interface.ts';
import type { StoredNotice } from '../../../shared/engine/notices.ts';
import { lastMinuteOf } from '../../../shared/engine/periods.ts';
import type { Entry, Setup } from '../../../shared/engine/setup.ts';
import { SIDES, type Side } from '../../../shared/engine/sides.ts';
import { momentOfPacked } from '../../../shared/engine/touches.ts';
import { ENGINE_VERSION } from '../../../shared/engine/version.ts';
import { type Refusal, refusal } from '../../../shared/languages/refusal.ts';
import type { PendingCommand } from '../../../shared/protocol/room.ts';
import type { TeamCommand } from '../../../shared/protocol/tactics.ts';
import { clockAt } from '../../../shared/view/clock.ts';
import type { Desk } from '../../../shared/view/desk.ts';
import {
  type LastMeeting,
  type MatchRecord,
  type Play,
  type Programme,
  playBetween,
} from '../../../shared/view/record.ts';
import {
  isForEngine,
  type JournalEntry,
  MATCH_OVER,
  type MatchPhase,
  type Result,
  type StoredOrders,
} from './phase.ts';

function firstAfter<T>(items: readonly T[], timeOf: (item: T) => number, moment: number): number {
  let first = Number.POSITIVE_INFINITY;
  for (let index = items.length - 1; index >= 0 && timeOf(items[index]) > moment; index--) first = timeOf(items[index]);
  return first;
}

/** The engine's match, which is up to a tick ahead, and how much of it has been shown. */
export class Playback implements MatchPhase {
  readonly match: EngineMatch;
  shown = BEFORE_KICK_OFF;
  /** Stored, and stamped for a tick still to be played. */
  private waiting: Entry[] = [];
  private programme: Programme | null = null;
  private readonly deskReaders: Partial<Record<Side, (viewpoint: Viewpoint) => Desk>> = {};

  constructor(
    private readonly engine: Engine,
    setup: Setup,
    seed: string,
    tuning: unknown,
    private readonly lastMeeting?: LastMeeting,
  ) {
    this.match = engine.startMatch(setup, seed, tuning);
  }

  get tick(): number {
    return this.match.tick;
  }

  /** When the last tick played is over. A match that is conceded ends within its minute. */
  get end(): number {
    const { phase, events } = this.match;
    return phase === 'over' ? momentOf(events[events.length - 1]) : this.tick * TICK_SECONDS - 1;
  }

  /** The moment of the next event to be shown. */
  get nextEvent(): number {
    return firstAfter(this.match.events, momentOf, this.shown);
  }

  get nextTouch(): number {
    return firstAfter(this.match.sequences, momentOfPacked, this.shown);
  }

  get conceded(): boolean {
    return this.waiting.some(({ command }) => command.type === 'concede');
  }

  /** How many more ticks can be played before a break or the final whistle may be due. */
  get ticksWithoutAStop(): number {
    const { phase, period, minute } = this.match;
    return phase === 'play' && !this.conceded ? lastMinuteOf(period) - minute : 0;
  }

  playTick(): void {
    const { tick } = this.match;
    this.engine.playMinute(this.match, this.waiting);
    if (this.waiting.length > 0) this.waiting = this.waiting.filter((entry) => entry.tick > tick);
  }

  record(moment: number = this.shown): MatchRecord {
    this.programme ??= { ...this.engine.wholeRecord(this.match), lastMeeting: this.lastMeeting };
    const { events, sequences, fitness } = playBetween(this.match, Number.NEGATIVE_INFINITY, moment);
    return { ...this.programme, moment, events, sequences, fitness };
  }

  playSince(after: number): Play {
    return playBetween(this.match, after, this.shown);
  }

  /** At the final whistle, which cancels whatever was meant for the next minute. */
  result(): Result {
    const record = this.record(this.end);
    const { period, minute, added, tick } = clockAt(record);
    const tooLate = SIDES.flatMap((side) =>
      this.pending(side).map(
        (pending): StoredNotice => ({
          ...pending,
          period,
          minute,
          added,
          tick,
          side,
          by: 'manager',
          cancelled: { code: MATCH_OVER.reason, ...MATCH_OVER },
        }),
      ),
    );
    return { record, notices: [...this.match.notices, ...tooLate] };
  }

  /** A notice follows from what was shown before its tick, so it need not wait. */
  orders(side: Side): StoredOrders {
    const notices = this.match.notices.filter((notice) => notice.side === side);
    return { desk: this.desk(side, this.shown), pending: this.pending(side), notices };
  }

  judge(side: Side, command: TeamCommand): Refusal | null {
    const { version, schemas } = this.engine;
    if (version < ENGINE_VERSION && !schemas.command.safeParse(command).success) return refusal('older-engine');
    return this.engine.judge(this.match, side, this.viewpoint(side, this.shown), command);
  }

  /** Whether the last tick played left the side with an injury or a lost goalkeeper that has had no answer. */
  mustDecide(side: Side): boolean {
    if (!this.engine.isUndecided(this.match, side)) return false;
    const blow = (event: MatchEvent): boolean =>
      (event.type === 'injury' || event.type === 'card') && event.side === side;
    const { events } = this.match;
    for (let index = events.length - 1; index >= 0 && events[index].tick === this.tick - 1; index--) {
      if (blow(events[index])) return this.desk(side, this.end).decision !== null;
    }
    return false;
  }

  accept(entry: JournalEntry): void {
    if (isForEngine(entry) && entry.tick >= this.tick) this.waiting.push(entry);
  }

  private pending(side: Side): PendingCommand[] {
    const pending: PendingCommand[] = [];
    for (const { side: by, id, command } of this.waiting) {
      if (by === side && command.type !== 'delegate') pending.push({ id, command });
    }
    return pending;
  }

  private viewpoint(side: Side, shown: number): Viewpoint {
    return { shown, accepted: this.pending(side).map(({ command }) => command) };
  }

  private desk(side: Side, shown: number): Desk {
    this.deskReaders[side] ??= this.engine.deskReader(this.match, side);
    return this.deskReaders[side](this.viewpoint(side, shown));
  }
}
