import { afterAll, expect, test } from 'vitest';
import { command, finished, guest } from '../testing/players.ts';
import { startTestServer } from '../testing/servers.ts';
import { Limits } from './limits.ts';

const server = await startTestServer({ DUGOUT_RATE_LIMITS: 'on' });
afterAll(() => server.close());

test('64 friends behind one router can all sign up, make a match and follow it', async () => {
  const following = await Promise.all(
    Array.from({ length: 64 }, async () => {
      const friend = await guest(server.url);
      const live = friend.follow((await friend.createMatch({ opponent: 'ai' })).id);
      await live.until(({ bench }) => bench !== null);
      await live.send({ type: 'instruct', levers: { tempo: 1 } });
      return live;
    }),
  );
  expect(following.filter((live) => live.getSnapshot().view?.bench)).toHaveLength(64);
  for (const live of following) live.close();
});

test('a rematch counts as a new match', async () => {
  const manager = await guest(server.url);
  const { id } = await manager.createMatch({ opponent: 'ai', paceMs: 10 });
  await command(manager, id, { type: 'ready' });
  await finished(manager, id);
  const { id: managerId } = await manager.me();
  for (let made = 1; made < 60; made++) await server.app.limits.spend('newMatches', managerId);
  await expect(command(manager, id, { type: 'rematch' })).rejects.toMatchObject({ status: 429 });
});

test('an address may hold 1,000 connections, and closing one makes room', () => {
  const limits = new Limits(true);
  const [close] = Array.from({ length: 1000 }, () => limits.connect('router'));
  expect(() => limits.connect('router')).toThrow('rate-limited.connections');
  close();
  expect(() => limits.connect('router')).not.toThrow();
});

test('new guests do not lift the limit on chat from one address, and a refused line costs its author nothing', async () => {
  const limits = new Limits(true);
  for (let guest = 0; guest < 600; guest++) await limits.spendChatLine(`guest ${guest}`, 'router');
  for (let line = 0; line < 5; line++) {
    await expect(limits.spendChatLine('ann', 'router')).rejects.toThrow('rate-limited.chatByAddress');
  }
  await limits.spendChatLine('ann', 'elsewhere');
});
