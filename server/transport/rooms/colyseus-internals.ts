// All that depends on how Colyseus 0.18 works inside. Check this file against its source when upgrading it.

import { isAscii } from 'node:buffer';
import type { Writable } from 'node:stream';
import {
  type Client,
  type IRoomCache,
  LocalDriver,
  LocalPresence,
  matchMaker,
  Protocol,
  type Room,
  SchemaSerializer,
} from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { decode, Encoder, type Schema } from '@colyseus/schema';
import { type TransportOptions, WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import { WebSocket } from 'ws';
import { frameOf } from './frame.ts';
import type { SocketWriter } from './socket-writer.ts';

/** With no patch rate at all, Colyseus starts a 60 Hz timer. With this one, a room patches only when told to. */
export const NO_PATCH_TIMER = 2 ** 31 - 1;

/** Seats are given by id, and SQL says which process has a room. Colyseus would search its list at every closing. */
class UnlistedDriver extends LocalDriver {
  override async insert(): Promise<boolean> {
    return true;
  }

  override persist(): boolean {
    return true;
  }
}

let started: Promise<void> | undefined;

/** Colyseus's matchmaker is one per process, however many servers the process starts. */
export function startMatchMaker(roomTypes: Record<string, new () => Room>, log: Logger): Promise<void> {
  started ??= (async () => {
    // Colyseus expects the global, which Node 20 lacks.
    Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
    // What it calls errors are mostly clients' doing, such as a seat that has expired.
    const quiet = (message: unknown): void => log.debug({ colyseus: String(message) });
    setLogger({ debug: quiet, info: quiet, trace: quiet, warn: quiet, error: quiet });
    matchMaker.setHealthChecksEnabled(false);
    // Given Redis, it would wait for it before each seat, and an outage would end the process.
    await matchMaker.setup(new LocalPresence(), new UnlistedDriver());
    for (const [name, type] of Object.entries(roomTypes)) matchMaker.defineRoomType(name, type);
    await matchMaker.accept();
  })();
  return started;
}

/** `processId` goes into the path of the room's sockets, where every process can tell whose room it is. */
export async function createRoom(type: string, processId: string): Promise<{ listing: IRoomCache; room: Room }> {
  const listing = await matchMaker.handleCreateRoom(type, {});
  listing.processId = processId;
  return { listing, room: matchMaker.getLocalRoomById(listing.roomId) };
}

/** These rooms have no limit on clients, so this means that it has closed. Colyseus would still honour a seat in it. */
export function hasClosed(room: Room): boolean {
  return room.hasReachedMaxClients();
}

const streams = new WeakMap<WebSocket, Writable>();

/** Colyseus gives a room the WebSocket alone. This keeps the connection under each, for `streamOf`. */
export class StreamKeepingTransport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super(options);
    this.wss.prependListener('connection', (socket, request) => streams.set(socket, request.socket));
  }
}

export function streamOf(socket: WebSocket): Writable {
  return streams.get(socket) as Writable;
}

type FrameReader = (client: Client, frame: Buffer) => void;

/** Colyseus decodes a frame outside any try block, and has no hook ahead of that. Gives Colyseus's own reader. */
export function interceptFrames(room: Room, reader: FrameReader): FrameReader {
  const internals = room as unknown as { _onMessage: FrameReader };
  const original = internals._onMessage.bind(room);
  internals._onMessage = reader;
  return original;
}

const CODE_BITS = 0x1f;
/** As in MessagePack, a short text starts with this plus its length. */
const SHORT_TEXT = 0xa0;
const LONGEST_SHORT_TEXT = 31;

/** Colyseus writes to the console when a message's type is not UTF-8, which would let a client fill the log. */
export function hasPlainType(frame: Buffer): boolean {
  const at = { offset: 1 };
  if ((frame[0] & CODE_BITS) === Protocol.ROOM_REQUEST) decode.number(frame, at);
  if (!decode.stringCheck(frame, at)) return true;
  const length = frame[at.offset] - SHORT_TEXT;
  return length <= LONGEST_SHORT_TEXT && isAscii(frame.subarray(at.offset + 1, at.offset + 1 + length));
}

/** Colyseus queues without limit, and what it queues points into a buffer that the next message overwrites. */
export function sendThrough(client: Client, writer: SocketWriter): void {
  const leave = client.leave.bind(client);
  client.raw = (message, _, sent) => {
    writer.send(frameOf(message));
    // Colyseus asks to be told only when it is about to close the socket.
    if (sent) writer.flush();
    sent?.();
  };
  client.leave = (code, reason) => {
    writer.flush();
    leave(code, reason);
  };
}

const BUFFER = new Uint8Array(Encoder.BUFFER_SIZE);
const handshakes = new Map<unknown, Uint8Array>();

/** Colyseus gives each room two buffers of 16 kB, and describes the state's type afresh for each. These share them. */
export class SharedBufferSerializer extends SchemaSerializer<Schema> {
  /** The viewers that have been sent the whole state. */
  readonly writers = new Set<SocketWriter>();

  override reset(state: Schema): void {
    super.reset(state);
    this.encoder.sharedBuffer = BUFFER;
    this.fullEncodeBuffer = BUFFER;
  }

  override getFullState(): Uint8Array {
    this.needFullEncode = true;
    this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
    return super.getFullState();
  }

  /** All viewers share one copy of the patch. */
  override applyPatches(): boolean {
    const { encoder } = this;
    if (!encoder.hasChanges) return false;
    encoder.sharedBuffer[0] = Protocol.ROOM_STATE_PATCH;
    const patch = frameOf(encoder.encode({ offset: 1 }));
    for (const writer of this.writers) writer.send(patch);
    encoder.discardChanges();
    return true;
  }

  override handshake(): Uint8Array {
    const type = this.encoder.state.constructor;
    if (!handshakes.has(type)) handshakes.set(type, super.handshake());
    return handshakes.get(type) as Uint8Array;
  }
}
