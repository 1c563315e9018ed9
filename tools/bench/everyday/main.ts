import '../../../scripts/closed-pipe.ts';
import { cpSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { Cups } from '../../../client/connection/cups.ts';
import { Dugout } from '../../../client/connection/index.ts';
import { DATABASE_FILE } from '../../../server/platform/store/embedded.ts';
import { query, startPostgres, startRedis } from '../../../server/testing/cluster/programs.ts';
import { runCli, scratchFolder } from '../../../server/testing/servers.ts';
import { install } from '../../harness/install.ts';
import { timeCommands } from './commands.ts';
import { Figures, tableOf } from './figures.ts';
import { playCupRounds } from './originals.ts';
import { timePlayByPlay } from './play-by-play.ts';
import { prepareStore } from './prepare-store.ts';
import { fillLobby, timeDeletion, timeRoutes } from './routes.ts';
import { timeScreens } from './screens.ts';
import { LARGE, type Size, USUAL } from './sizes.ts';
import { type Installation, withServer } from './timed-server.ts';

const PARTS = ['commands', 'play-by-play', 'screens', 'routes'];

const SIZES = ['usual', 'large'];

const flags = new Command('npm run bench:everyday --')
  .description('Times every route, command and main screen, on a store of the usual size and on a large one.')
  .addOption(new Option('--only <part...>', 'time only these').choices(PARTS).default(PARTS))
  .option('--postgres', 'serve from a PostgreSQL and a Redis that are started for the run')
  .addOption(new Option('--size <size...>', 'use only these stores').choices(SIZES).default(SIZES))
  .option('--cli <file>', 'time this build, instead of a fresh one')
  .option('--stores <folder>', 'keep the filled stores here, and use those that an earlier run left')
  .parse()
  .opts<{ only: string[]; size: string[]; postgres?: boolean; cli?: string; stores?: string }>();

const scratch = scratchFolder();
const closings: (() => unknown)[] = [scratch.remove];

async function moveToPostgres({ cli, environment }: Installation, folder: string): Promise<Installation> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  closings.unshift(postgres.close, redis.stop);
  const cluster = { DATABASE_URL: await postgres.createDatabase(), REDIS_URL: redis.url };
  cpSync(join(environment.DUGOUT_DATA_DIR, DATABASE_FILE), join(folder, DATABASE_FILE));
  const { code, stderr } = await runCli(['restore', join(folder, DATABASE_FILE)], cluster, cli).exited;
  if (code !== 0) throw new Error(stderr);
  await query(cluster.DATABASE_URL, 'vacuum analyze');
  return { cli, environment: { ...environment, ...cluster } };
}

async function measure(cli: string, name: string, size: Size, figures: Figures): Promise<void> {
  const tell = (step: string): void => console.error(`${Math.round(process.uptime())} s, ${name} store: ${step}`);
  const folder = join(scratch.path, name);
  mkdirSync(folder);
  const embedded = { cli, environment: { DUGOUT_DATA_DIR: join(folder, 'data') } };
  tell('filling');
  const filled = resolve(flags.stores ?? scratch.path, `${name}-store`);
  const originals = await prepareStore(cli, filled, size);
  cpSync(filled, embedded.environment.DUGOUT_DATA_DIR, { recursive: true });
  const installation = flags.postgres ? await moveToPostgres(embedded, folder) : embedded;
  const part = async (name: string, time: () => Promise<void>): Promise<void> => {
    if (!flags.only.includes(name)) return;
    tell(name);
    await time();
  };
  await part('commands', () => timeCommands({ ...installation, folder, figures }, originals, size));
  await withServer(installation, figures, async (server) => {
    const cups = new Cups(new Dugout(server.url, originals.token));
    await server.time("A cup's round, played out", () => playCupRounds(cups, originals.longCupId, 1));
    await fillLobby(server.url, size);
    await part('play-by-play', () => timePlayByPlay(server, cli, originals));
    await part('screens', () => timeScreens(server.url, figures, originals, size));
    await part('routes', () => timeRoutes(server, originals, size).then(() => timeDeletion(server, originals)));
  });
}

const [usual, large] = [new Figures(), new Figures()];
try {
  const cli = flags.cli ? resolve(flags.cli) : join(install(join(scratch.path, 'installed')), 'dist/cli.js');
  if (flags.size.includes('usual')) await measure(cli, 'usual', USUAL, usual);
  if (flags.size.includes('large')) await measure(cli, 'large', LARGE, large);
} finally {
  console.log(tableOf(usual, large));
  console.log("\nHeld: the longest that the large store's server went without a turn of its event loop.");
  for (const close of closings) await close();
}
