import * as ws from 'ws';

/** A message as it goes on the wire. */
export type Frame = Buffer & { readonly framed: true };

const BINARY = { fin: true, opcode: 2, mask: false };

/** `ws` exports it, but its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(message: Uint8Array, options: typeof BINARY): Buffer[] } };

/** Copies the message. `WebSocket.send` would frame a patch again for every viewer, at nearly the cost of writing it. */
export function frameOf(message: Uint8Array): Frame {
  return Buffer.concat(Sender.frame(message, BINARY)) as Frame;
}
