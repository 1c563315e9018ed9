import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { matchMaker, Server } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { setServerV8Flags } from '../../../server/platform/v8-flags.ts';
import { durableRoom } from './durable-room.ts';
import { StockJournal } from './journal.ts';
import { StockRoom } from './room.ts';

/** With a database, it is the durable baseline. */
const [listing, database] = process.argv.slice(2);

// A whole match's state outgrows the default. Each room has two such buffers, so this is no larger than it must be.
Encoder.BUFFER_SIZE = 24 * 1024;
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('match', database ? durableRoom(new StockJournal(database)) : StockRoom);
await server.listen(0, '127.0.0.1');
for await (const line of createInterface(createReadStream(listing))) {
  await matchMaker.createRoom('match', JSON.parse(line));
}
setServerV8Flags();
console.log(`Stock Colyseus is running at http://127.0.0.1:${(http.address() as AddressInfo).port}`);
