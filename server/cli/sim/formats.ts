import type { Match } from '../../../shared/engine/match.ts';
import { formatTime } from '../../../shared/view/clock.ts';
import { commentate } from '../../../shared/view/commentary.ts';
import { wholeRecord } from '../../../shared/view/programme.ts';
import { reportOf } from '../../../shared/view/report.ts';
import type { TeamStatistics } from '../../../shared/view/report-types.ts';
import { Census } from './census.ts';

type Format = (matches: Iterable<Match>, seed: string) => Generator<string>;

const STATISTICS = {
  Possession: ({ possession }) => `${possession}%`,
  Shots: ({ shots }) => shots,
  'On target': ({ onTarget }) => onTarget,
  xG: ({ xg }) => xg.toFixed(2),
  Corners: ({ corners }) => corners,
  Fouls: ({ fouls }) => fouls,
  'Yellow cards': ({ yellows }) => yellows,
  'Red cards': ({ reds }) => reds,
} satisfies Record<string, (statistics: TeamStatistics) => string | number>;

function row(label: string, ...cells: (string | number)[]): string {
  return `${label.padEnd(18)}${cells.map((cell) => String(cell).padStart(9)).join('')}\n`;
}

const text: Format = function* (matches, seed) {
  for (const match of matches) {
    const report = reportOf(wholeRecord(match));
    const [home, away] = report.teams;
    yield `${home.name} v ${away.name}\n\n`;
    for (const event of report.events) {
      const line = commentate(event, report);
      if (line) yield `${formatTime(event).padStart(6)}'  ${line}\n`;
    }
    yield `\n${row('', 'Home', 'Away')}`;
    for (const [label, of] of Object.entries(STATISTICS)) yield row(label, of(home.statistics), of(away.statistics));
    yield '\n';
  }
  yield `Seed: ${seed}\n`;
};

const jsonl: Format = function* (matches) {
  for (const match of matches) yield `${JSON.stringify(reportOf(wholeRecord(match)))}\n`;
};

const summary: Format = function* (matches, seed) {
  const census = new Census();
  for (const match of matches) census.count(match);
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
  yield `${rows.join('')}\nSeed: ${seed}\n`;
};

export const FORMATS = { text, summary, jsonl };
