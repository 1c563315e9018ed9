import { careerRules, lineOfSeason, type PlayedSeason, playCareer } from '../../../shared/league/career.ts';
import { clubOf } from '../../../shared/league/world.ts';
import { readLeagueTuning } from '../../../tuning/read-careers.ts';
import { CliError } from '../../platform/cli-error.ts';
import type { SimOptions } from './options.ts';
import type { Progress } from './progress.ts';

function columns(season: string | number, champion: string, points: string | number, rest: string): string {
  return `${String(season).padStart(6)}  ${champion.padEnd(26)}${String(points).padStart(6)}  ${rest}\n`;
}

function summaryRow({ summary, last }: PlayedSeason): string {
  const [[{ points }]] = summary.tables;
  const [[scorer]] = summary.scorers;
  const champion = clubOf(last, summary.champion).identity.name;
  return columns(summary.season, champion, points, `${scorer.name}, ${scorer.goals}`);
}

/** The output of `dugout sim --career`, a season at a time. */
export function* careerOutput(
  { seasons = 1, divisions = 1, format }: SimOptions,
  seed: string,
  progress: Progress,
): Generator<string> {
  if (format === 'text') throw new CliError('--career has no commentary. Use --format summary or jsonl.');
  const career = progress.ofSeasons(playCareer(seed, careerRules(divisions), seasons, readLeagueTuning()), seasons);
  if (format === 'jsonl') {
    for (const season of career) yield `${JSON.stringify(lineOfSeason(season))}\n`;
    return;
  }
  yield columns('Season', 'Champion', 'Points', 'Top scorer');
  for (const season of career) yield summaryRow(season);
  yield `\nSeed: ${seed}\n`;
}
