#!/usr/bin/env node
import '../../scripts/closed-pipe.ts';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { CliError } from '../platform/cli-error.ts';
import type { BotFlags } from './bot.ts';
import type { DataFlags } from './data.ts';
import type { ServeFlags } from './serve.ts';
import { addSim, count as parseCount } from './sim.ts';
import type { SquadFlags } from './squad.ts';
import type { StatusFlags } from './status.ts';

/** The build puts the page beside this file. */
const BUILT_PAGE = fileURLToPath(new URL('client', import.meta.url));

const DATA_DIR = ['--data-dir <folder>', 'where clubs and matches are kept (default: ~/.dugout)'] as const;

const SERVE_HELP = `
Environment (a flag beats its variable):
  HOST, PORT, DUGOUT_DATA_DIR  as the flags
  DATABASE_URL, REDIS_URL      PostgreSQL and Redis; processes with the same two form a cluster
  DUGOUT_PEER_URL              where the other processes reach this one (default: its own address)
  DUGOUT_NAME                  starts the path of this process's sockets, for a cluster's proxy
  DUGOUT_PASSCODE              makes the server private
  DUGOUT_METRICS_TOKEN         turns on /metrics, for this bearer token
  DUGOUT_PUBLIC_URL            the address in links (default: the one that friends can reach)
  DUGOUT_HOSTS                 further host names that it answers to, with commas between
  DUGOUT_SECRET                what seeds are made from (default: generated and stored)
  DUGOUT_PACE_MS               real time per match minute, unless a match says (default: 60000)
  DUGOUT_DAY_MS                the length of a day in clubs' economies (default: a real day)
  DUGOUT_PROXIES               how many proxies stand in front (default: 0)
  DUGOUT_RATE_LIMITS=off       lifts rates and quotas, for load tests
  DUGOUT_CLIENT_DIR            the folder of the built page (default: the package's own)
  DUGOUT_LOG                   debug, info, warn (the default), error or silent`;

const program = new Command('dugout')
  .description(packageJson.description)
  .version(packageJson.version)
  .showHelpAfterError('Add --help to see how it is used.');

// Each command loads its own modules, so that none waits for another's.
program
  .command('serve')
  .description('serve the game, the API and the rooms on one port')
  .option('--host <address>', 'where to listen; 0.0.0.0 lets in friends on your network (default: 127.0.0.1)')
  .option('--port <number>', 'the port (default: 2567)')
  .option(...DATA_DIR)
  .addHelpText('after', SERVE_HELP)
  .action(async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags, BUILT_PAGE));

addSim(program);

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

program
  .command('squad')
  .description('read a squad file: CSV, xlsx, JSON, a list of names, or an export from a football game')
  .argument('<file>', 'the squad file')
  .option('--team <name>', 'which club to take from a file of many')
  .option('--encoding <name>', 'of a text file that is not Unicode, such as windows-1250 (default: windows-1252)')
  .option('--column <heading=meaning>', 'what a column holds, such as Nota=skill (repeatable)', collect)
  .option('--position <word=position>', 'what a position word means, such as DL=ST (repeatable)', collect)
  .option('--lenient', 'skip bad cells, with a warning for each')
  .option('--json', 'print {players: [{name, line, skill}], warnings}')
  .action(async (file: string, flags: SquadFlags) => (await import('./squad.ts')).showSquad(file, flags));

program
  .command('verify')
  .description('play an exported match again, and check its seed hash, events and result')
  .argument('<file>', "the JSON from a finished match's export")
  .action(async (file: string) => (await import('./verify.ts')).verify(file));

program
  .command('bot')
  .description('run the example bot: it joins by invite and manages to the end')
  .argument('[link]', 'an invitation to a match, a cup or a league, in quotes')
  .option('--url <address>', 'in place of a link: the server, such as http://127.0.0.1:2567')
  .option('--match <id>', 'the match to join as the second manager')
  .addOption(new Option('--cup <id>', 'or the cup to enter').conflicts('match'))
  .addOption(new Option('--league <id>', 'or the league to enter').conflicts(['match', 'cup']))
  .option('--seasons <n>', 'in a league: leave after this many seasons, and not only when it closes')
  .option('--invite <code>', 'what follows "invite=" in the link')
  .option('--name <name>', "the bot's name", 'Robo Gaffer')
  .addOption(new Option('--passcode <text>', "a private server's passcode").env('DUGOUT_PASSCODE'))
  .action(async (link: string | undefined, flags: BotFlags) => (await import('./bot.ts')).runBot(link, flags));

program
  .command('status')
  .description('show what is stored and running, with the ids of cups, leagues and managers; the server may be running')
  .option('--top <n>', 'how many cups, leagues and managers to list', parseCount, 10)
  .option('--manager <text>', 'list only managers with this in their name or username')
  .option('--json', 'print the same as JSON')
  .option(...DATA_DIR)
  .action(async (flags: StatusFlags) => (await import('./status.ts')).showStatus(flags));

program
  .command('cancel-cup')
  .description('end a cup with no champion; the server may be running')
  .argument('<cup>', 'its id or its link')
  .option(...DATA_DIR)
  .action(async (cup: string, flags: DataFlags) => (await import('./removal.ts')).cancelCupCommand(cup, flags));

program
  .command('close-league')
  .description('end a league for good, and keep its pages; the server may be running')
  .argument('<league>', 'its id or its link')
  .option(...DATA_DIR)
  .action(async (league: string, flags: DataFlags) => (await import('./removal.ts')).closeLeagueCommand(league, flags));

program
  .command('remove-manager')
  .description("delete a manager's account for good; the server may be running")
  .argument('<manager>', 'their id or their username')
  .option(...DATA_DIR)
  .action(async (who: string, flags: DataFlags) => (await import('./removal.ts')).removeManager(who, flags));

program
  .command('reset-password')
  .description('give an account a new password, and print it; the server may be running')
  .argument('<username>')
  .option(...DATA_DIR)
  .action(async (username: string, flags: DataFlags) =>
    (await import('./reset-password.ts')).resetPassword(username, flags),
  );

program
  .command('backup')
  .description('copy everything in a data folder to one file; the server may be running')
  .argument('<file>', 'a file that is not there yet')
  .option(...DATA_DIR)
  .action(async (file: string, flags: DataFlags) => (await import('./backup.ts')).backup(file, flags));

program
  .command('restore')
  .description('put a backup into an unused data folder, or into the PostgreSQL database at DATABASE_URL')
  .argument('<file>', 'what "dugout backup" wrote')
  .option('--data-dir <folder>', 'where clubs and matches are to be kept (default: ~/.dugout)')
  .action(async (file: string, flags: DataFlags) => (await import('./backup.ts')).restore(file, flags));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof CliError ? error.message : error);
  process.exit(1);
}
