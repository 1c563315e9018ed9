import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Leagues } from '../client/connection/leagues.ts';
import { bundleExports, declareExports } from '../scripts/exports.ts';
import { eventually } from '../server/testing/eventually.ts';
import { guest } from '../server/testing/players.ts';
import { scratchFolder, startTestServer } from '../server/testing/servers.ts';

const project = scratchFolder();
const manual = readFileSync('docs/bots.md', 'utf8');

function node(...args: string[]) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: project.path }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, output: stdout + stderr }),
    );
  });
}

/** Someone else's project, with the exports installed and no tuning file. */
beforeAll(async () => {
  const installed = join(project.path, 'node_modules/dugout');
  await Promise.all([bundleExports(join(installed, 'dist/exports')), declareExports(join(installed, 'dist/types'))]);
  cpSync('package.json', join(installed, 'package.json'));
  symlinkSync(resolve('node_modules'), join(installed, 'node_modules'), 'junction');
  writeFileSync(join(project.path, 'trader.mts'), /```ts\n(.*?)```/s.exec(manual)[1]);
});
afterAll(() => project.remove());

test("the declarations pass a consumer's strict check, and catch its mistakes", async () => {
  const mistakes = `
    // @ts-expect-error
    const lever: Command = { type: 'instruct', levers: { tempi: 1 } };
    // @ts-expect-error
    formatTime({ minute: '45', added: 0 });`;
  writeFileSync(join(project.path, 'bot.mts'), readFileSync('examples/bot.ts', 'utf8') + mistakes);
  const flags = '--strict --noUncheckedIndexedAccess --exactOptionalPropertyTypes --noEmit --module nodenext';
  const tsc = (...args) => node(resolve('node_modules/typescript/bin/tsc'), ...flags.split(' '), ...args);
  const nodeTypes = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node'];
  for (const check of [['bot.mts'], [...nodeTypes, 'trader.mts']]) {
    expect(await tsc(...check)).toEqual({ failed: false, output: '' });
  }
});

test('the programs in the manual run as they are written', async () => {
  const server = await startTestServer();
  try {
    const programs = [...manual.matchAll(/```js\n(.*?)```/gs)];
    expect(programs).toHaveLength(2);
    for (const [, program] of programs) {
      const local = program.replace('http://127.0.0.1:2567', server.url).replace('paceMs: 100', 'paceMs: 10');
      expect(await node('--input-type=module', '--eval', local)).toEqual({
        failed: false,
        output: expect.stringMatching(/^\[ \d+, \d+ \]( applied)?$/m),
      });
    }
  } finally {
    await server.close();
  }
});

test("the manual's league bot joins, says ready without a refusal, and ends when the league closes", async () => {
  const server = await startTestServer();
  try {
    const leagues = new Leagues(await guest(server.url));
    const { id, inviteUrl } = await leagues.create({ name: 'Bots', size: 4, schedule: { type: 'ready' }, start: true });
    const bot = node(resolve('node_modules/tsx/dist/cli.mjs'), 'trader.mts', inviteUrl);
    await eventually('the bot is ready', async () => (await leagues.view(id)).ready.length === 1);
    await leagues.command(id, { type: 'close' });
    expect(await bot).toEqual({
      failed: false,
      output: expect.stringMatching(/^To come back: TOKEN=\w+\n(Bid \d+ for .+\n)?$/),
    });
  } finally {
    await server.close();
  }
});
