import { nextTick } from 'node:process';
import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { MAX_UNREAD_BYTES } from '../../platform/limits.ts';
import type { Frame } from './frame.ts';
import type { WriteQueue } from './write-queue.ts';

/**
 * Writes to one viewer's socket, and drops a viewer that has stopped reading. Messages that are made together, such
 * as a command's answer and the new desk, go in one write.
 */
export class SocketWriter {
  /** Whether its writes wait in the queue, as a spectator's do. */
  deferred = true;
  private waiting: Frame[] = [];

  /** `stream` is the connection that carries `socket`. */
  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Writable,
    private readonly queue: WriteQueue,
  ) {}

  send(frame: Frame): void {
    if (this.waiting.push(frame) > 1) return;
    if (this.deferred) this.queue.add(this);
    else nextTick(() => this.flush());
  }

  flush(): void {
    const { socket, stream, waiting } = this;
    this.waiting = [];
    if (waiting.length === 0 || socket.readyState !== socket.OPEN) return;
    stream.write(waiting.length === 1 ? waiting[0] : Buffer.concat(waiting));
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
  }
}
