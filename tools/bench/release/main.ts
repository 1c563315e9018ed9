import '../../../scripts/closed-pipe.ts';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { scratchFolder } from '../../../server/testing/servers.ts';
import { install } from '../../harness/install.ts';
import { positive } from '../../harness/options.ts';
import { compareAnswers } from './answers.ts';
import { buildRevision, openBuild } from './builds.ts';
import { lineOf, type Row, type Run, TABLE_HEAD } from './comparison.ts';
import { compareDisk } from './disk.ts';
import { compareRecovery } from './recovery.ts';
import { compareRestore } from './restore.ts';
import { compareTeamSheet } from './team-sheet.ts';

/** Release 0.1.0. */
const RELEASE = '107520c';

const PARTS: Record<string, (run: Run) => Promise<Row[]>> = {
  answer: (run) => compareAnswers(run, 'answer', 1200, 3),
  answerLight: (run) => compareAnswers(run, 'answerLight', 100, 1),
  answerHeavy: (run) => compareAnswers(run, 'answerHeavy', 2500, 1),
  teamSheet: compareTeamSheet,
  recovery: compareRecovery,
  disk: compareDisk,
  restore: compareRestore,
};

const flags = new Command('npm run bench:release --')
  .description('Times this tree and an earlier revision in turn. It needs `ulimit -n` above 6000.')
  .option('--revision <revision>', 'the git revision to build and compare with', RELEASE)
  .addOption(
    new Option('--before <folder>', 'compare with this checkout, which is built already').conflicts('revision'),
  )
  .option('--now <folder>', 'time this built checkout, instead of a fresh build of this tree')
  .addOption(new Option('--only <part...>', 'time only these').choices(Object.keys(PARTS)))
  .option('--scale <n>', 'times the number of matches', positive, 1)
  .option('--json', 'end with a line of the ratios')
  .parse()
  .opts<{ revision: string; before?: string; now?: string; only?: string[]; scale: number; json?: boolean }>();

async function runPart(name: string, builds: Run['builds']): Promise<Row[]> {
  const folder = scratchFolder();
  let paths = 0;
  const newPath = (): string => join(folder.path, String(++paths));
  return PARTS[name]({ builds, newPath, scaled: (count) => Math.ceil(count * flags.scale) }).finally(folder.remove);
}

const scratch = scratchFolder();
try {
  const builds = {
    before: await openBuild('before', flags.before ?? buildRevision(flags.revision, join(scratch.path, 'before'))),
    now: await openBuild('now', flags.now ?? install(join(scratch.path, 'now'))),
  };
  const ratios: Record<string, number> = {};
  console.log(TABLE_HEAD);
  for (const name of flags.only ?? Object.keys(PARTS)) {
    for (const row of await runPart(name, builds)) {
      console.log(lineOf(row));
      ratios[row.key] = Number((row.before / row.now).toFixed(2));
    }
  }
  if (flags.json) console.log(JSON.stringify(ratios));
} finally {
  scratch.remove();
}
process.exit(0);
