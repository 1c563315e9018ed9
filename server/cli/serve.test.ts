import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { Dugout } from '../../client/connection/index.ts';
import { challenge, command, keepPlaying } from '../testing/players.ts';
import { runCli, scratchFolder, spawnServer } from '../testing/servers.ts';

vi.setConfig({ testTimeout: 180_000 });

const folder = scratchFolder();
afterAll(folder.remove);

async function serve(name: string, environment = {}) {
  const server = await spawnServer(join(folder.path, name), environment);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

test('a server whose output nobody reads any more still stops cleanly', async () => {
  const server = await serve('pipe');
  server.child.stdout.destroy();
  expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('a match goes on through a kill and a clean stop, its pages rejoin, and its export verifies', async () => {
  const first = await serve('kill');
  const { id, home, away, kickOff } = await challenge(first.url, { paceMs: 100 });
  const pages = [home, away, new Dugout(first.url)].map((viewer) => viewer.follow(id));
  onTestFinished(() => {
    for (const page of pages) page.close();
  });
  const [manager, opponent, spectator] = pages;
  await Promise.all(pages.map((page) => page.until(() => true)));
  await kickOff();
  await spectator.until(({ record, facts }) => record.moment > 300 || facts.wait !== null);
  await command(home, id, { id: 'before-the-kill', type: 'instruct', levers: { press: 2 } });
  await first.stop('SIGKILL');
  await vi.waitFor(() => {
    for (const page of pages) expect(page.getSnapshot().connection).toBe('reconnecting');
  }, 30_000);
  const shown = spectator.getSnapshot().view?.record.events ?? [];

  const second = await serve('kill', { PORT: first.port });
  await manager.send({ type: 'instruct', levers: { width: -1 } });
  expect(await second.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  await serve('kill', { PORT: first.port });
  for (const page of [manager, opponent]) keepPlaying(page);
  const [{ bench }, , { record }] = await Promise.all(
    pages.map((page) => page.until(({ facts }) => facts.status === 'finished')),
  );
  expect(record.events.slice(0, shown.length)).toEqual(shown);
  expect(record.events).toEqual((await home.report(id)).events);
  expect(bench?.notices).toContainEqual(expect.objectContaining({ id: 'before-the-kill', cancelled: null }));

  const file = join(folder.path, 'match.json');
  writeFileSync(file, `\ufeff${JSON.stringify(await home.exportMatch(id), null, 2)}`);
  expect(await runCli(['verify', file]).exited).toMatchObject({ code: 0, stdout: expect.stringContaining('Verified') });
});

test('a second server on the same folder or the same port says so, and the first carries on', async () => {
  const first = await serve('shared');
  expect(first.output.stdout).toContain('--host 0.0.0.0');
  const sameFolder = await runCli(['serve', `--data-dir=${join(folder.path, 'shared')}`]).exited;
  expect(sameFolder).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Another Dugout server is using/) });
  const samePort = await runCli(['serve', '--data-dir', join(folder.path, 'other'), '--port', first.port]).exited;
  expect(samePort).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Port \d+ is already in use/) });
  expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
});

test('a bad setting or a missing file is named on standard error, without a stack', async () => {
  expect(await runCli(['serve', '--port', 'http']).exited).toMatchObject({
    code: 1,
    stderr: 'PORT must be a whole number from 0 to 65535.\n',
  });
  expect(await runCli(['verify', join(folder.path, 'none.json')]).exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot read .*\n$/),
  });
});
