import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { runCli, scratchFolder } from '../testing/servers.ts';

const folder = scratchFolder();
const file = join(folder.path, 'league.csv');
writeFileSync(file, 'Name,Position,Skill,Club\nAda,GK,6.5,Reds\nBo,DF,7,Blues\n');
afterAll(folder.remove);

describe('dugout squad', { timeout: 120_000 }, () => {
  test("prints the chosen club's players and warnings as JSON", async () => {
    const { code, stdout } = await runCli(['squad', file, '--team=reds', '--json']).exited;
    const { players, ...rest } = JSON.parse(stdout);
    expect([code, players.length, players[0]]).toEqual([0, 16, { name: 'Ada', line: 'GK', skill: 6.5 }]);
    expect(rest).toEqual({ warnings: ['The squad has 1 player, so it was filled with 15 generated players.'] });
  });

  test('prints a team sheet by default', async () => {
    const { stdout } = await runCli(['squad', file, '--team', 'Blues']).exited;
    expect(stdout).toMatch(/^Blues: 16 players\n[\s\S]*Bo +DF +7\.0[\s\S]*\(generated\)[\s\S]*Note: /);
  });

  test.each([
    [file, 'The file holds 2 clubs. Choose one with --team: "Reds", "Blues".'],
    [`${file}.gone`, 'There is no such file.'],
  ])('fails in one line on standard error', async (path, message) => {
    expect(await runCli(['squad', path, '--json']).exited).toEqual({
      code: 1,
      stdout: '',
      stderr: `${path}: ${message}\n`,
    });
  });
});
