import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dugout } from '../../../client/connection/index.ts';
import { command, guest, keepPlaying } from '../../../server/testing/players.ts';
import { runCli } from '../../../server/testing/servers.ts';
import type { Figures } from './figures.ts';
import { LOGIN, type Originals } from './originals.ts';
import type { Size } from './sizes.ts';
import { FIRST_CLUB, squadFileOf } from './squad-file.ts';
import { type Installation, withServer } from './timed-server.ts';

const REPEATS = 3;
const PROBE = new URL('exit-probe.mjs', import.meta.url).href;

export interface CommandContext extends Installation {
  /** For the files that commands read and write. */
  folder: string;
  figures: Figures;
}

async function run({ cli, environment, figures }: CommandContext, row: string, ...args: string[]): Promise<string> {
  const startedAt = performance.now();
  const { code, stdout, stderr } = await runCli(args, { ...environment, NODE_OPTIONS: `--import=${PROBE}` }, cli)
    .exited;
  figures.add(`dugout ${row}`, { value: performance.now() - startedAt, cpuMs: Number(stderr.split('CPU ms: ')[1]) });
  if (code !== 0) throw new Error(`dugout ${row} failed: ${stderr}`);
  return stdout;
}

async function timeServing(context: CommandContext, { token, matchId }: Originals, exported: string): Promise<void> {
  for (let repeat = 1; repeat <= REPEATS; repeat++) {
    const startedAt = performance.now();
    await withServer(context, context.figures, async (server) => {
      const value = performance.now() - startedAt;
      context.figures.add('dugout serve, until it is ready', { value, cpuMs: (await server.process.read()).cpuMs });
      if (repeat < REPEATS) return;
      const { url } = server;
      const replay = await new Dugout(url, token).request('GET', `/api/matches/${matchId}/replay`);
      writeFileSync(exported, JSON.stringify(replay));
      const host = await guest(url);
      const { id, invite = '' } = await host.createMatch({ opponent: 'human', paceMs: 10 });
      const live = host.follow(id);
      keepPlaying(live);
      await command(host, id, { type: 'ready' });
      await run(
        context,
        'bot, a match at 10 ms a minute',
        'bot',
        '--url',
        url,
        '--match',
        id,
        '--invite',
        invite,
      ).finally(() => live.close());
    });
  }
}

export async function timeCommands(context: CommandContext, originals: Originals, size: Size): Promise<void> {
  const [exported, squad, backup, restored] = ['match.json', 'squad.csv', 'backup.db', 'restored'].map((name) =>
    join(context.folder, name),
  );
  await timeServing(context, originals, exported);
  writeFileSync(squad, squadFileOf(size.filePlayers));
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    await run(context, '--help', '--help');
    await run(context, 'sim, one match', 'sim');
    await run(context, 'verify', 'verify', exported);
    await run(context, 'squad', 'squad', squad, '--team', FIRST_CLUB, '--json');
  }
  await run(context, 'sim --matches N', 'sim', '--matches', String(size.simMatches));
  await run(
    context,
    'sim --matches N --format jsonl',
    'sim',
    '--matches',
    String(size.simMatches),
    '--format',
    'jsonl',
  );
  await run(context, 'sim --seasons N', 'sim', '--seasons', String(size.simSeasons));
  const { seasons, divisions } = size.league;
  await run(context, 'sim --career', 'sim', '--career', '--seasons', `${seasons}`, '--divisions', `${divisions}`);
  await run(context, 'backup', 'backup', backup, '--data-dir', context.environment.DUGOUT_DATA_DIR);
  await run(context, 'restore', 'restore', backup, '--data-dir', restored);
  await run(context, 'reset-password', 'reset-password', LOGIN.username, '--data-dir', restored);
  await run(context, 'status', 'status', '--data-dir', restored);
  await run(context, 'cancel-cup', 'cancel-cup', originals.longCupId, '--data-dir', restored);
  await run(context, 'close-league', 'close-league', originals.leagueId, '--data-dir', restored);
  await run(context, 'remove-manager', 'remove-manager', LOGIN.username, '--data-dir', restored);
  for (const path of [backup, restored]) rmSync(path, { recursive: true });

  const listed = (await run(context, '--help', '--help')).split('Commands:')[1].matchAll(/^ {2}([a-z-]+)/gm);
  const timed = [...context.figures.rows.keys()].map((row) => row.match(/^dugout ([a-z-]+)/)?.[1]);
  const missed = [...listed].map(([, name]) => name).filter((name) => name !== 'help' && !timed.includes(name));
  if (missed.length > 0) throw new Error(`These commands are not timed: ${missed.join(', ')}`);
}
