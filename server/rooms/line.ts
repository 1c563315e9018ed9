import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { MAX_UNREAD_BYTES } from '../limits.ts';

/** After this long at writing, timers and other sockets get their turn. */
const SLICE_MS = 4;
/** A line is pinged once a round, and cut if nothing is heard on it by the next. */
const ROUND_MS = 15_000;
/** Each round is made in parts, so that a crowd is never pinged all at once. */
const PARTS = 60;
const BINARY = { binary: true };

let lastFrame: Uint8Array | null = null;
let lastCopy: Buffer = Buffer.alloc(0);

/** A patch points into a buffer that the next one overwrites, perhaps while a slow socket still holds it. */
function copyOnce(frame: Uint8Array): Buffer {
  if (frame !== lastFrame) lastCopy = Buffer.from(frame);
  lastFrame = frame;
  return lastCopy;
}

/** Lines with something to write. Managers' go first, so that no crowd of spectators delays an answer. */
const waiting = { urgent: new Set<Line>(), other: new Set<Line>() };
let writing = false;

function writeWaiting(): void {
  const until = performance.now() + SLICE_MS;
  for (const lines of [waiting.urgent, waiting.other]) {
    for (const line of lines) {
      line.flush();
      if (performance.now() > until) return void setImmediate(writeWaiting);
    }
  }
  writing = false;
}

const parts = Array.from({ length: PARTS }, () => new Set<Line>());
let opened = 0;
let partsMade = 0;

function checkNextPart(): void {
  for (const line of parts[partsMade++ % PARTS]) line.check();
}

/** One viewer's socket. All that is sent in one go is written in one call, which is most of what a message costs. */
export class Line {
  urgent = false;
  private frames: Buffer[] = [];
  private silentRounds = 0;

  constructor(private readonly socket: WebSocket) {
    if (opened === 0) setInterval(checkNextPart, ROUND_MS / PARTS).unref();
    const part = parts[opened++ % PARTS].add(this);
    const heard = (): void => {
      this.silentRounds = 0;
    };
    socket.on('pong', heard).on('message', heard);
    socket.once('close', () => part.delete(this));
  }

  send(frame: Uint8Array): void {
    if (this.frames.push(copyOnce(frame)) > 1) return;
    (this.urgent ? waiting.urgent : waiting.other).add(this);
    if (!writing) setImmediate(writeWaiting);
    writing = true;
  }

  flush(): void {
    const { frames, socket } = this;
    this.frames = [];
    if (!waiting.urgent.delete(this)) waiting.other.delete(this);
    // `ws` has no way to send several messages at once, and no public name for its socket.
    const wire = (socket as unknown as { _socket: Socket })._socket;
    wire.cork();
    for (const frame of frames) socket.send(frame, BINARY);
    wire.uncork();
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
  }

  /** A phone that vanishes closes nothing. */
  check(): void {
    if (this.silentRounds++ > 0) this.socket.terminate();
    else this.socket.ping();
  }
}
