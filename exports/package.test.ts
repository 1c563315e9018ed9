import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleExports, declareExports } from '../scripts/exports.ts';
import { scratchFolder, startTestServer } from '../server/testing/servers.ts';

const project = scratchFolder();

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
  expect(await node(resolve('node_modules/typescript/bin/tsc'), ...flags.split(' '), 'bot.mts')).toEqual({
    failed: false,
    output: '',
  });
});

test('the programs in the manual run as they are written', async () => {
  const server = await startTestServer();
  try {
    const programs = [...readFileSync('docs/bots.md', 'utf8').matchAll(/```js\n(.*?)```/gs)];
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
