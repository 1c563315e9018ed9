import type { Match } from '../../../shared/engine/match.ts';
import { wholeRecord } from '../../../shared/view/programme.ts';
import { reportOf } from '../../../shared/view/report.ts';
import { Census, type Totals } from './census.ts';

/** A run is played in batches, on any thread. Each gives a part, and the parts are written in order. */
export interface Format<Part = unknown> {
  /** It never depends on the number of threads, so that fractions are always added in the same order. */
  batchSize: number;
  partOf(matches: Iterable<Match>): Part;
  write(parts: AsyncIterable<Part>): AsyncIterable<string>;
}

/** A batch of text is then a megabyte or so. */
export const TEXT_BATCH_SIZE = 38;
/** A league's season, so that no two threads make the same clubs. */
const SUMMARY_BATCH_SIZE = 380;

export function row(label: string, ...cells: (string | number)[]): string {
  return `${label.padEnd(18)}${cells.map((cell) => String(cell).padStart(9)).join('')}\n`;
}

export const jsonl: Format<string> = {
  batchSize: TEXT_BATCH_SIZE,
  partOf: (matches) => Array.from(matches, (match) => `${JSON.stringify(reportOf(wholeRecord(match)))}\n`).join(''),
  write: (parts) => parts,
};

function summaryOf(census: Totals, seed: string): string {
  const mean = (total: number): string => (total / census.matches).toFixed(2);
  const percent = (total: number): string => `${((100 * total) / census.matches).toFixed(1)}%`;
  const rows = [
    row('Matches', census.matches),
    row('Home wins', percent(census.homeWins)),
    row('Draws', percent(census.draws)),
    row('Away wins', percent(census.awayWins)),
    row('Goalless', percent(census.goalless)),
    ...(census.extraTime > 0
      ? [row('To extra time', percent(census.extraTime)), row('To penalties', percent(census.shootouts))]
      : []),
    '\nPer match\n',
    row('Goals', mean(census.homeGoals + census.awayGoals)),
    row('  Home', mean(census.homeGoals)),
    row('  Away', mean(census.awayGoals)),
    row('Shots', mean(census.shots)),
    row('On target', mean(census.onTarget)),
    row('xG', mean(census.xg)),
    row('Corners', mean(census.corners)),
    row('Fouls', mean(census.fouls)),
    row('Offsides', mean(census.offsides)),
    row('Yellow cards', mean(census.yellows)),
    row('Red cards', mean(census.reds)),
    row('Injuries', mean(census.injuries)),
    row('Substitutions', mean(census.substitutions)),
  ];
  return `${rows.join('')}\nSeed: ${seed}\n`;
}

export function summary(seed: string): Format<Totals> {
  return {
    batchSize: SUMMARY_BATCH_SIZE,
    partOf(matches) {
      const census = new Census();
      for (const match of matches) census.count(match);
      return census;
    },
    async *write(parts) {
      const census = new Census();
      for await (const totals of parts) census.add(totals);
      yield summaryOf(census, seed);
    },
  };
}
