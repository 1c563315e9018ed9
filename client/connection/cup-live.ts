import type { Room, SeatReservation } from '@colyseus/sdk';
import { keyOfFixture } from '../../shared/cup/fixture.ts';
import type { Reaction } from '../../shared/protocol/choices.ts';
import type { CupNews, CupRoomState, CupServerMessages, LiveScore } from '../../shared/protocol/cup-room.ts';
import type { CupView } from '../../shared/protocol/cups.ts';
import type { ChatLine, Cheer } from '../../shared/protocol/room.ts';
import { DugoutError } from './errors.ts';
import type { LiveSnapshot } from './live-match.ts';
import { Seat } from './seat.ts';

const CHAT_LINES_KEPT = 200;

export interface CupSight {
  cup: CupView;
  /** By match id, for the matches of the open round that are not over. */
  scores: Record<string, LiveScore>;
  /** The ids of the entered managers who are in the room. */
  present: string[];
  standIn: boolean;
  chat: ChatLine[];
  url: string;
  /** For the host and the entrants. */
  inviteUrl: string | null;
  /** Add it to a time of the server's for the same instant by this device's `Date.now()`. */
  clockOffsetMs: number;
}

export interface CupSnapshot extends Omit<LiveSnapshot, 'view'> {
  /** Null until first connected. It stays through a reconnection. */
  sight: CupSight | null;
}

function withNews(cup: CupView, { fixtures, ...parts }: CupNews): CupView {
  if (!fixtures) return { ...cup, ...parts };
  const byKey = new Map([...cup.fixtures, ...fixtures].map((fixture) => [keyOfFixture(fixture), fixture]));
  return { ...cup, ...parts, fixtures: [...byKey.values()] };
}

function readState({ scores, present, standIn }: CupRoomState): Pick<CupSight, 'scores' | 'present' | 'standIn'> {
  return { scores: scores.toJSON(), present: present ? present.split(',') : [], standIn };
}

/** A cup as it happens. `subscribe` and `getSnapshot` suit React's `useSyncExternalStore`. */
export class LiveCup {
  private snapshot: CupSnapshot = { connection: 'connecting', error: null, sight: null };
  private readonly listeners = new Set<() => void>();
  private readonly cheerListeners = new Set<(cheer: Cheer) => void>();
  private readonly seat: Seat<CupRoomState>;

  /** @internal Left out of the declarations, so that they need none of Colyseus's. */
  constructor(url: string, reserve: () => Promise<SeatReservation>) {
    this.seat = new Seat<CupRoomState>(url, reserve, {
      seated: (room) => this.listen(room),
      dropped: () => this.publish({ connection: this.snapshot.sight ? 'reconnecting' : 'connecting' }),
      refused: (error) => this.close(error),
    });
  }

  readonly getSnapshot = (): CupSnapshot => this.snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  onCheer(listener: (cheer: Cheer) => void): () => void {
    this.cheerListeners.add(listener);
    return () => this.cheerListeners.delete(listener);
  }

  /** Needs a token. */
  say(text: string): Promise<void> {
    return this.seat.say(text);
  }

  react(reaction: Reaction): void {
    this.seat.room?.send<unknown>('react', { reaction });
  }

  /** Resolves with the first sight that passes the test. Rejects if the cup is closed first. */
  async until(test: (sight: CupSight) => boolean): Promise<CupSight> {
    for (;;) {
      const { sight, connection, error } = this.snapshot;
      if (sight && test(sight)) return sight;
      if (connection === 'closed') throw error ?? new DugoutError('closed', 'The cup was closed.');
      await new Promise<void>((resolve) => {
        const unsubscribe = this.subscribe(() => resolve(unsubscribe()));
      });
    }
  }

  close(error: DugoutError | null = null): void {
    this.seat.close();
    this.publish({ connection: 'closed', error });
  }

  private listen(room: Room<unknown, CupRoomState>): void {
    const on = <T extends keyof CupServerMessages>(type: T, handle: (message: CupServerMessages[T]) => void): void => {
      room.onMessage(type as string, handle);
    };
    on('story', ({ now, ...story }) => {
      const inviteUrl = this.snapshot.sight?.inviteUrl ?? null;
      const sight = { ...story, ...readState(room.state), inviteUrl, clockOffsetMs: Date.now() - now };
      this.publish({ connection: 'connected', sight });
    });
    on('news', (news) => this.amend(({ cup }) => ({ cup: withNews(cup, news) })));
    on('invite', ({ url }) => this.amend(() => ({ inviteUrl: url })));
    on('chat', (line) => this.amend(({ chat }) => ({ chat: [...chat, line].slice(-CHAT_LINES_KEPT) })));
    on('cheer', (cheer) => {
      for (const listener of this.cheerListeners) listener(cheer);
    });
    // If the story is refused, a new seat asks again.
    on('answer', () => this.snapshot.connection !== 'connected' && room.connection.close());
    room.onStateChange((state) => this.amend(() => readState(state)));
    room.send('story');
  }

  /** Until the story comes, there is nothing to amend, or only what it will replace. */
  private amend(change: (sight: CupSight) => Partial<CupSight>): void {
    const { sight, connection } = this.snapshot;
    if (sight && connection === 'connected') this.publish({ sight: { ...sight, ...change(sight) } });
  }

  private publish(change: Partial<CupSnapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    for (const listener of [...this.listeners]) listener();
  }
}
