import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Outbox } from './outbox.ts';

const UNAVAILABLE = { code: 'unavailable', message: 'Send it again.' };
const tempo = (value: number) => ({ type: 'instruct', levers: { tempo: value } }) as const;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** An outbox whose server answers each command after 10 ms, with whatever `server.refusal` is by then. */
function wired() {
  const server = { refusal: null as typeof UNAVAILABLE | null, heard: 0, stored: [] as string[] };
  const outbox: Outbox = new Outbox(({ id }) => {
    server.heard++;
    setTimeout(() => {
      if (!server.refusal) server.stored.push(id);
      outbox.answer(server.refusal?.code === 'too-large' ? null : id, server.refusal);
    }, 10);
  });
  return { server, outbox };
}

test('through an outage it sends one message a second, and then stores all its commands in order', async () => {
  const { server, outbox } = wired();
  server.refusal = UNAVAILABLE;
  const sent = [1, 2, -1].map((value) => outbox.send(tempo(value)));
  await vi.advanceTimersByTimeAsync(9500);
  expect(server.heard).toBe(10);
  server.refusal = null;
  sent.push(outbox.send(tempo(0)));
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.stored).toEqual(await Promise.all(sent));
});

test('a command is given up after half a minute, and a later one still goes', async () => {
  const { server, outbox } = wired();
  server.refusal = UNAVAILABLE;
  const stale = outbox.send(tempo(1)).catch(({ code }) => code);
  await vi.advanceTimersByTimeAsync(20_000);
  const fresh = outbox.send(tempo(2));
  await vi.advanceTimersByTimeAsync(10_500);
  server.refusal = null;
  await vi.advanceTimersByTimeAsync(2000);
  expect([await stale, server.stored]).toEqual(['unreachable', [await fresh]]);
});

test('a command that is too large to read is refused as that', async () => {
  const { server, outbox } = wired();
  server.refusal = { code: 'too-large', message: 'Too large.' };
  const refused = outbox.send(tempo(1)).catch(({ code }) => code);
  await vi.advanceTimersByTimeAsync(10);
  expect(await refused).toBe('too-large');
});
