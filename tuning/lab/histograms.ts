import { sum } from '../../shared/squad/averages.ts';
import type { Histogram } from './report.ts';
import type { Totals } from './totals.ts';

function histogram(
  title: string,
  counts: [label: string, count: number][],
  of: number = sum(counts.map(([, count]) => count)),
): Histogram {
  return { title, bars: counts.map(([label, count]) => [label, count / of]) };
}

/** The spreads behind a league's averages. */
export function histogramsOf(totals: Totals): Histogram[] {
  const scores = Object.entries(totals).flatMap(([name, count]): [string, number][] =>
    name.startsWith('score ') ? [[name.slice('score '.length), count]] : [],
  );
  const byQuarter = (what: string): [string, number][] =>
    [0, 1, 2, 3, 4, 5].map((at) => [`${at * 15 + 1}–${at * 15 + 15}`, totals[`${what} in ${at}`]]);
  return [
    histogram('The commonest scores', scores.sort((a, b) => b[1] - a[1]).slice(0, 16), totals.matches),
    histogram(
      'Shots by xG',
      Array.from({ length: 16 }, (_, bin) => [`${(bin / 20).toFixed(2)}+`, totals[`xg bin ${bin}`] ?? 0]),
      totals.shots,
    ),
    histogram('Goals by minute', byQuarter('goals')),
    histogram('Cards by minute', byQuarter('cards')),
  ];
}
