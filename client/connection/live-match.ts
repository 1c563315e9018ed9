import type { Room, SeatReservation } from '@colyseus/sdk';
import type { Reaction } from '../../shared/protocol/choices.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { MatchCard } from '../../shared/protocol/matches.ts';
import type {
  Bench,
  ChatLine,
  Cheer,
  ClientMessages,
  MatchFacts,
  ServerMessages,
  Story,
} from '../../shared/protocol/room.ts';
import { factsIn, latestPlayIn, type RoomState } from '../../shared/protocol/room-state.ts';
import { extendRecord, type MatchRecord } from '../../shared/view/record.ts';
import { DugoutError } from './errors.ts';
import { Outbox } from './outbox.ts';
import { Playhead } from './playhead.ts';
import { Seat } from './seat.ts';

const CHAT_LINES_KEPT = 200;

/** A part keeps its identity until it changes. */
export interface MatchView {
  /** As it was on joining, or when a side was last taken. For the score and status, read `record` and `facts`. */
  card: MatchCard;
  record: MatchRecord;
  /** `wait.endsAt` is by this device's `Date.now()`. */
  facts: MatchFacts;
  /** Null for a spectator. */
  bench: Bench | null;
  chat: ChatLine[];
}

export interface LiveSnapshot {
  connection: 'connecting' | 'connected' | 'reconnecting' | 'closed';
  /** Why it closed by itself: `not-found` for a match that never was, or was called off. */
  error: DugoutError | null;
  /** Null until first connected. It stays through a reconnection. */
  view: MatchView | null;
}

/** A match as it happens. `subscribe` and `getSnapshot` suit React's `useSyncExternalStore`. */
export class LiveMatch {
  private snapshot: LiveSnapshot = { connection: 'connecting', error: null, view: null };
  private readonly listeners = new Set<() => void>();
  private readonly cheerListeners = new Set<(cheer: Cheer) => void>();
  private readonly outbox = new Outbox((command) => this.post('command', command));
  private readonly playhead = new Playhead();
  private readonly seat: Seat<RoomState>;
  /** Between asking for the story and getting it, patches are of no use. */
  private inStep = false;
  private clockOffsetMs = 0;

  /** @internal Left out of the declarations, so that they need none of Colyseus's. */
  constructor(url: string, reserve: () => Promise<SeatReservation>) {
    this.seat = new Seat<RoomState>(url, reserve, {
      seated: (room) => this.listen(room),
      dropped: () => {
        this.playhead.stop();
        this.publish({ connection: this.snapshot.view ? 'reconnecting' : 'connecting' });
      },
      refused: (error) => this.close(error),
    });
  }

  readonly getSnapshot = (): LiveSnapshot => this.snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  onCheer(listener: (cheer: Cheer) => void): () => void {
    this.cheerListeners.add(listener);
    return () => this.cheerListeners.delete(listener);
  }

  /** The moment to draw now, with its fraction. It never runs backwards, and all play up to it is in the record. */
  momentToShow(): number {
    return this.playhead.at(Date.now());
  }

  /** Resolves with the command's id once it is stored, across reconnections. Rejects with the reason for a refusal. */
  send(command: Command): Promise<string> {
    return this.outbox.send(command);
  }

  /** Needs a token. Rejects when the line is refused, as it is past the rate limit. */
  say(text: string): Promise<void> {
    return this.seat.say(text);
  }

  /** Comes back through `onCheer`, unless it is past the rate limit. */
  react(reaction: Reaction): void {
    this.post('react', { reaction });
  }

  /** Resolves with the first view that passes the test. Rejects if the match is closed first. */
  until(test: (view: MatchView) => boolean): Promise<MatchView> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { view, connection, error } = this.snapshot;
        if (view && test(view)) resolve(view);
        else if (connection === 'closed') reject(error ?? new DugoutError('closed', 'The match was closed.'));
        else return;
        unsubscribe();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  close(error: DugoutError | null = null): void {
    this.seat.close();
    this.playhead.stop();
    this.outbox.abandon(error ?? new DugoutError('closed', 'The match was closed.'));
    this.publish({ connection: 'closed', error });
  }

  private post<T extends keyof ClientMessages>(type: T, message: ClientMessages[T]): void {
    this.seat.room?.send<unknown>(type, message);
  }

  private listen(room: Room<unknown, RoomState>): void {
    const on = <T extends keyof ServerMessages>(type: T, handle: (message: ServerMessages[T]) => void): void => {
      room.onMessage(type as string, handle);
    };
    on('story', (story) => this.begin(story, room.state));
    on('answer', ({ id, error }) => id !== null && this.outbox.answer(id, error));
    on('chat', (line) => this.amend(({ chat }) => ({ chat: [...chat, line].slice(-CHAT_LINES_KEPT) })));
    on('cheer', (cheer) => {
      for (const listener of this.cheerListeners) listener(cheer);
    });
    on('orders', ({ desk, pending, notices, noticesFrom }) =>
      this.amend(({ bench }) => ({
        bench: bench && { ...bench, desk, pending, notices: bench.notices.slice(0, noticesFrom).concat(notices) },
      })),
    );
    room.onStateChange((state) => this.follow(state));
    this.askForStory();
  }

  private askForStory(): void {
    this.inStep = false;
    this.post('story', undefined);
  }

  private begin({ now, card, record, bench, chat }: Story, state: RoomState): void {
    const arriving = this.snapshot.connection !== 'connected';
    this.inStep = true;
    this.clockOffsetMs = Date.now() - now;
    const facts = this.readFacts(state);
    if (arriving) this.playhead.jump(record.moment);
    this.playhead.hear(record.moment, facts, Date.now());
    if (arriving) this.outbox.resend();
    this.publish({ connection: 'connected', view: { card, record, facts, bench, chat } });
  }

  private follow(state: RoomState): void {
    this.amend(({ record }) => {
      const facts = this.readFacts(state);
      if (state.moment > record.moment && state.after !== record.moment) {
        this.askForStory();
        return {};
      }
      const next = state.moment > record.moment ? extendRecord(record, latestPlayIn(state)) : record;
      this.playhead.hear(next.moment, facts, Date.now());
      return { facts, record: next };
    });
  }

  private readFacts(state: RoomState): MatchFacts {
    const facts = factsIn(state);
    if (facts.wait) facts.wait.endsAt += this.clockOffsetMs;
    const known = this.snapshot.view?.facts;
    return known && JSON.stringify(known) === JSON.stringify(facts) ? known : facts;
  }

  private amend(change: (view: MatchView) => Partial<MatchView>): void {
    const { view } = this.snapshot;
    if (view && this.inStep) this.publish({ view: { ...view, ...change(view) } });
  }

  private publish(change: Partial<LiveSnapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    for (const listener of this.listeners) listener();
  }
}
