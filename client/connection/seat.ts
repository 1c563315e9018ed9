import type { Room, SeatReservation } from '@colyseus/sdk';
import type { ServerMessages } from '../../shared/protocol/room.ts';
import { DugoutError, unreachable } from './errors.ts';

const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 2500;
const JOIN_TIMEOUT_MS = 10_000;
const PING_MS = 20_000;

export interface SeatHolder<State> {
  seated(room: Room<unknown, State>): void;
  dropped(): void;
  /** The server will never give this seat, so there are no more attempts. */
  refused(error: DugoutError): void;
}

function isFinal(error: unknown): error is DugoutError {
  return error instanceof DugoutError && error.status >= 400 && error.status < 500 && error.status !== 429;
}

/** Keeps a seat in a room. A room that died is made afresh elsewhere, so each attempt asks for a new reservation. */
export class Seat<State> {
  room: Room<unknown, State> | null = null;
  private closed = false;
  private retryMs = FIRST_RETRY_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly reserve: () => Promise<SeatReservation>,
    private readonly holder: SeatHolder<State>,
  ) {
    void this.attempt();
  }

  /** A line of chat. Rejects when it is refused, as it is past the rate limit. */
  async say(text: string): Promise<void> {
    const answer: ServerMessages['answer'] | undefined = await this.room?.request('chat', { text }).catch(() => {});
    if (!answer) throw new DugoutError('unreachable', 'You are not connected.');
    if (answer.error) throw new DugoutError(answer.error.code, answer.error.message);
  }

  close(): void {
    this.closed = true;
    this.vacate();
  }

  private async attempt(): Promise<void> {
    try {
      const room = await this.enter();
      if (this.closed) return room.connection.close();
      this.room = room;
      this.retryMs = FIRST_RETRY_MS;
      room.onLeave(() => this.drop(room));
      this.holder.seated(room);
      this.watch(room, true);
    } catch (error) {
      if (this.closed) return;
      if (isFinal(error)) this.holder.refused(error);
      else this.retry();
    }
  }

  private async enter(): Promise<Room<unknown, State>> {
    // Loaded here, so that a page without a live match never fetches the SDK. Naming the one export that
    // is used lets a bundler drop the rest.
    const sdk = import('@colyseus/sdk').then(({ Client }) => ({ Client }));
    const [{ Client }, reservation] = await Promise.all([sdk, this.reserve()]);
    return new Promise((resolve, reject) => {
      let late = false;
      const timeout = setTimeout(() => {
        late = true;
        reject(unreachable());
      }, JOIN_TIMEOUT_MS);
      new Client(this.url)
        .consumeSeatReservation<State>(reservation)
        .then((room) => {
          room.reconnection.enabled = false;
          if (late) room.connection.close();
          else resolve(room);
        }, reject)
        .finally(() => clearTimeout(timeout));
    });
  }

  /** A phone that changes network leaves a socket that looks open and carries nothing. */
  private watch(room: Room<unknown, State>, answered: boolean): void {
    this.timer = setTimeout(
      () => {
        if (!answered) return this.drop(room);
        this.watch(room, false);
        room.ping(() => {
          clearTimeout(this.timer);
          this.watch(room, true);
        });
      },
      answered ? PING_MS : JOIN_TIMEOUT_MS,
    );
  }

  private drop(room: Room<unknown, State>): void {
    if (this.room !== room) return;
    this.vacate();
    this.retry();
  }

  private retry(): void {
    this.timer = setTimeout(() => void this.attempt(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    this.holder.dropped();
  }

  private vacate(): void {
    clearTimeout(this.timer);
    const room = this.room;
    this.room = null;
    room?.removeAllListeners();
    room?.onMessage('*', () => {});
    room?.connection.close();
  }
}
