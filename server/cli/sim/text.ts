import type { Match } from '../../../shared/engine/match.ts';
import { t } from '../../../shared/languages/en/sim.ts';
import { formatDecimal, formatPercent } from '../../../shared/languages/formats.ts';
import type { Language } from '../../../shared/languages/language.ts';
import { formatTime } from '../../../shared/view/clock.ts';
import { commentaryOf, wordLine } from '../../../shared/view/commentary/commentate.ts';
import { wholeRecord } from '../../../shared/view/programme.ts';
import { reportOf } from '../../../shared/view/report.ts';
import type { TeamStatistics } from '../../../shared/view/report-types.ts';
import { type Format, row, TEXT_BATCH_SIZE } from './formats.ts';

const STATISTICS = ['possession', 'shots', 'onTarget', 'xg', 'corners', 'fouls', 'yellows', 'reds'] as const;

function figure(statistics: TeamStatistics, name: (typeof STATISTICS)[number], language: Language): string {
  const value = statistics[name];
  if (name === 'possession') return formatPercent(value / 100, language);
  return name === 'xg' ? formatDecimal(value, 2, language) : String(value);
}

/** Each match as its commentary, then its statistics. */
function* linesOf(matches: Iterable<Match>, language: Language): Generator<string> {
  const word = t.in(language);
  for (const match of matches) {
    const report = reportOf(wholeRecord(match));
    const { teams } = report;
    yield `${word('fixture', { home: teams[0].name, away: teams[1].name })}\n\n`;
    for (const line of commentaryOf(report))
      yield `${formatTime(line.time).padStart(6)}'  ${wordLine(line, language)}\n`;
    yield `\n${row('', word('home'), word('away'))}`;
    for (const name of STATISTICS)
      yield row(word(name), ...teams.map(({ statistics }) => figure(statistics, name, language)));
    yield '\n';
  }
}

export function text(seed: string, language: Language): Format<string> {
  return {
    batchSize: TEXT_BATCH_SIZE,
    partOf: (matches) => [...linesOf(matches, language)].join(''),
    async *write(parts) {
      yield* parts;
      yield `${t.in(language)('seed', { seed })}\n`;
    },
  };
}
