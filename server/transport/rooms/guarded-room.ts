import { type Client, ClientState, CloseCode, Room, type RoomException, type Serializer } from '@colyseus/core';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import type { Language } from '../../../shared/languages/language.ts';
import { type Refusal, RefusalError, refusal, refuse } from '../../../shared/languages/refusal.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import type { TokenWatch } from '../../identity/token-watch.ts';
import { type Limits, MAX_MESSAGE_BYTES } from '../../platform/limits.ts';
import type { Scheduler } from '../../platform/scheduler.ts';
import {
  hasClosed,
  hasPlainType,
  interceptFrames,
  NO_PATCH_TIMER,
  SharedBufferSerializer,
  sendThrough,
  streamOf,
} from './colyseus-internals.ts';
import { closeWhenSilent } from './keep-alive.ts';
import { SocketWriter } from './socket-writer.ts';
import type { WriteQueue } from './write-queue.ts';

const CONFIRM_MS = 15_000;

const TOO_LARGE = refusal('too-large.message', { most: MAX_MESSAGE_BYTES });
const UNREADABLE = refusal('invalid.message');

export interface GuardedRoomDeps {
  limits: Limits;
  tokenWatch: TokenWatch;
  scheduler: Scheduler;
  writeQueue: WriteQueue;
  log: Logger;
}

/** Who a seat was reserved for. The server sets it, never the client. */
export interface Ticket {
  manager: Manager | null;
  /** The seat is lost when this token is withdrawn. */
  tokenHash: string | null;
  /** Theirs, for limits. */
  address: string;
  /** The server's, for links. */
  origin: string;
  language: Language;
}

interface Connection {
  writer: SocketWriter;
  /** Until a client confirms its join, Colyseus queues its messages without limit. */
  unconfirmed: NodeJS.Timeout | undefined;
  /** Stops counting it against its address. */
  uncount(): void;
  unwatch: (() => void) | undefined;
  second: number;
  messagesInSecond: number;
}

/** A room that no client can crash, flood or slow down. */
export abstract class GuardedRoom<State extends object> extends Room<{ state: State }> {
  override patchRate = NO_PATCH_TIMER;
  protected abstract readonly deps: GuardedRoomDeps;
  /** Sends what has changed in the state. */
  protected readonly patch: () => void;
  private readonly serializer = new SharedBufferSerializer();
  private readonly dispatch = interceptFrames(this, (client, frame) => this.receive(client, frame));
  private readonly connections = new Map<Client, Connection>();

  protected abstract addViewer(client: Client, ticket: Ticket, writer: SocketWriter): void;
  protected abstract removeViewer(client: Client): void;
  /** Tells a client why a message that was never dispatched came to nothing. */
  protected abstract refuse(client: Client, error: Refusal): void;

  constructor() {
    super();
    this.patch = this.serializer.applyPatches.bind(this.serializer);
  }

  /** The token may have been withdrawn since the seat was reserved. */
  override async onAuth(client: Client): Promise<boolean> {
    const { tokenHash }: Ticket = client.auth;
    return tokenHash === null || !(await this.deps.tokenWatch.isWithdrawn(tokenHash));
  }

  override onJoin(client: Client): void {
    if (hasClosed(this)) throw refuse('unavailable.store');
    const { limits, tokenWatch, scheduler, writeQueue } = this.deps;
    const ticket: Ticket = client.auth;
    const uncount = limits.connect(ticket.address);
    const socket = client.ref as WebSocket;
    const writer = new SocketWriter(socket, streamOf(socket), writeQueue);
    const unconfirmed = setTimeout(() => socket.terminate(), CONFIRM_MS);
    const signOut = (): void => this.kickClient(client.sessionId, CloseCode.WITH_ERROR, 'Signed out.');
    const unwatch = ticket.tokenHash === null ? undefined : tokenWatch.watch(ticket.tokenHash, signOut);
    this.connections.set(client, { writer, unconfirmed, uncount, unwatch, second: 0, messagesInSecond: 0 });
    sendThrough(client, writer);
    closeWhenSilent(socket, scheduler);
    this.addViewer(client, ticket, writer);
  }

  override onLeave(client: Client): void {
    const connection = this.connections.get(client);
    if (connection) {
      connection.uncount();
      connection.unwatch?.();
      clearTimeout(connection.unconfirmed);
      this.serializer.writers.delete(connection.writer);
    }
    this.connections.delete(client);
    this.removeViewer(client);
  }

  override onUncaughtException(err: RoomException): void {
    if (!(err.cause instanceof RefusalError)) this.deps.log.error({ err: err.cause }, 'A room handler failed');
  }

  override setSerializer(): void {
    super.setSerializer(this.serializer as Serializer<never>);
  }

  private receive(client: Client, frame: Buffer): void {
    const connection = this.connections.get(client);
    if (connection && this.isFlooding(connection)) {
      this.kickClient(client.sessionId, CloseCode.WITH_ERROR, 'Too many messages.');
      return;
    }
    try {
      if (frame.length > MAX_MESSAGE_BYTES) this.refuse(client, TOO_LARGE);
      else if (hasPlainType(frame)) this.dispatch(client, frame);
      else this.refuse(client, UNREADABLE);
    } catch {
      this.refuse(client, UNREADABLE);
    }
    if (connection?.unconfirmed && client.state === ClientState.JOINED) {
      clearTimeout(connection.unconfirmed);
      connection.unconfirmed = undefined;
      this.serializer.writers.add(connection.writer);
    }
  }

  /** Colyseus's `maxMessagesPerSecond` needs the room's own clock, which does not run between patches. */
  private isFlooding(connection: Connection): boolean {
    const second = Math.floor(this.deps.scheduler.clock.now() / 1000);
    connection.messagesInSecond = second === connection.second ? connection.messagesInSecond + 1 : 1;
    connection.second = second;
    return connection.messagesInSecond > this.deps.limits.roomMessagesPerSecond;
  }
}
