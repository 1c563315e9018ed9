import { once } from 'node:events';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Scheduler } from '../../platform/scheduler.ts';
import { FakeClock } from '../../testing/fake-clock.ts';
import { frameOf } from './frame.ts';
import { closeWhenSilent } from './keep-alive.ts';
import { SocketWriter } from './socket-writer.ts';
import { WriteQueue } from './write-queue.ts';

let server: WebSocketServer;

beforeAll(async () => {
  server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
});
afterAll(() => {
  for (const socket of server.clients) socket.terminate();
  server.close();
});

const textFrame = (text) => frameOf(Buffer.from(text));

async function connect(options = {}) {
  const page = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  const [[socket, { socket: stream }]] = await Promise.all([once(server, 'connection'), once(page, 'open')]);
  const heard: string[] = [];
  page.on('message', (frame) => heard.push(String(frame)));
  return { page, socket, stream, heard, writer: new SocketWriter(socket, stream, new WriteQueue()) };
}

test('messages of any length arrive whole and in order', async () => {
  const { writer, heard } = await connect();
  const messages = [0, 1, 125, 126, 127, 65_535, 65_536, 200_000].map((length) => 'x'.repeat(length));
  for (const message of messages) writer.send(textFrame(message));
  await vi.waitFor(() => expect(heard).toEqual(messages), 10_000);
});

test("a manager's patch is written before any spectator's", async () => {
  const viewers = [await connect(), await connect()];
  viewers[1].writer.deferred = false;
  const [toSpectator, toManager] = viewers.map(({ stream }) => vi.spyOn(stream, 'write'));
  for (const { writer } of viewers) writer.send(textFrame('patch'));
  await vi.waitFor(() => expect(viewers.flatMap(({ heard }) => heard)).toEqual(['patch', 'patch']), 10_000);
  expect(toManager).toHaveBeenCalledBefore(toSpectator);
});

test('a crowd is written to in order, and other work gets turns meanwhile', async () => {
  const [queue, order] = [new WriteQueue(), []];
  for (let viewer = 0; viewer < 1000; viewer++) queue.add({ flush: () => order.push(viewer) });
  const writtenByNextTurn = await new Promise((resolve) => setImmediate(() => resolve(order.length)));
  expect(writtenByNextTurn).toBe(200);
  await vi.waitFor(() => expect(order).toEqual([...Array(1000).keys()]), 10_000);
});

test('messages that are made together take one write, even with a promise between them', async () => {
  const { writer, stream, heard } = await connect();
  const writes = vi.spyOn(stream, 'write');
  writer.deferred = false;
  writer.send(textFrame('orders'));
  await Promise.resolve();
  writer.send(textFrame('answer'));
  await vi.waitFor(() => expect(heard).toEqual(['orders', 'answer']), 10_000);
  expect(writes).toHaveBeenCalledOnce();
});

test('nothing is written after a socket has begun to close', async () => {
  const { page, socket, stream, writer, heard } = await connect();
  writer.send(textFrame('late'));
  socket.close(1000);
  const writes = vi.spyOn(stream, 'write');
  writer.flush();
  expect((await once(page, 'close'))[0]).toBe(1000);
  expect([heard, writes.mock.calls]).toEqual([[], []]);
});

test('a page that has vanished is cut within 30 s, and one that answers is kept', async () => {
  const clock = new FakeClock();
  const scheduler = new Scheduler(clock);
  const [here, gone] = [await connect(), await connect({ autoPong: false })];
  for (const { socket } of [here, gone]) closeWhenSilent(socket, scheduler);
  await Promise.all([once(here.socket, 'pong'), once(gone.page, 'ping'), clock.run(20_000)]);
  await clock.run(5000);
  expect(gone.socket.readyState).toBe(WebSocket.OPEN);
  await clock.run(5000);
  expect(gone.socket.readyState).not.toBe(WebSocket.OPEN);
  expect(here.socket.readyState).toBe(WebSocket.OPEN);
});
