import { type Command, InvalidArgumentError, Option } from 'commander';
import { MODELS } from '../../shared/engine/setup.ts';
import { MAX_DIVISIONS } from '../../shared/league/rules.ts';
import { AI_LEVELS } from '../../shared/protocol/choices.ts';
import type { SimOptions } from './sim/options.ts';

const MOST = 1_000_000_000;
const MOST_THREADS = 256;

const OF_SINGLE_MATCHES = ['matches', 'home', 'away', 'homeTeam', 'awayTeam', 'homeLevel', 'awayLevel', 'knockout'];

function countUpTo(most: number, text: string): number {
  const value = Number(text);
  if (!Number.isInteger(value) || value < 1 || value > most)
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  return value;
}

export function count(text: string): number {
  return countUpTo(MOST, text);
}

export function addSim(program: Command): void {
  const side = (name: string): string =>
    `the ${name} side: a squad file, or a rating from 1 to 20 for generated squads (default: 12)`;
  const level = (name: string): Option =>
    new Option(`--${name}-level <level>`, `the ${name} manager's level (default: normal)`).choices(AI_LEVELS);
  program
    .command('sim')
    .description('play matches offline, both sides run by the AI manager')
    .option('--seed <text>', 'the same seed and options give the same matches (default: a random one)')
    .option('--matches <n>', 'how many to play (default: 1)', count)
    .addOption(new Option('--model <model>', 'the match model').choices(MODELS).default('possession'))
    .option('--home <squad>', side('home'))
    .option('--away <squad>', side('away'))
    .option('--home-team <name>', 'which club to take from a home file of many')
    .option('--away-team <name>', 'which club to take from an away file of many')
    .addOption(level('home'))
    .addOption(level('away'))
    .option('--encoding <name>', 'of squad files that are not Unicode, such as windows-1250 (default: windows-1252)')
    .option('--neutral', 'play at a neutral ground')
    .option('--knockout', 'settle draws by extra time and a shoot-out')
    .addOption(new Option('--league', 'play seasons of a league of 20 generated clubs').conflicts(OF_SINGLE_MATCHES))
    .addOption(
      new Option('--career', 'play one world over the seasons, with ageing, contracts and a market').conflicts([
        ...OF_SINGLE_MATCHES,
        'model',
        'neutral',
      ]),
    )
    .addOption(
      new Option('--divisions <n>', 'how many divisions of 20 a career has (default: 1)')
        .argParser((text) => countUpTo(MAX_DIVISIONS, text))
        .implies({ career: true }),
    )
    .addOption(
      new Option('--seasons <n>', 'how many seasons of a league or a career (default: 1)')
        .argParser(count)
        .implies({ league: true }),
    )
    .addOption(
      new Option(
        '--format <format>',
        'commentary, averages, or one JSON report a line (default: text for one match, else summary)',
      ).choices(['text', 'summary', 'jsonl']),
    )
    .option('--lang <code>', 'the language of the commentary: en, es or pt (default: en)')
    .option(
      '--threads <n>',
      'how many cores to use; the output is the same for any number, and a career uses one (default: all, for a long run)',
      (text) => countUpTo(MOST_THREADS, text),
    )
    .action(async (options: SimOptions) => (await import('./sim/run.ts')).runSim(options));
}
