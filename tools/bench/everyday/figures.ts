import { percentile } from '../../harness/percentile.ts';

export interface Sample {
  value: number;
  /** Of the server, the command, or the page's main thread. */
  cpuMs?: number;
  /** The longest that the server's event loop was held meanwhile. */
  heldMs?: number;
}

/** One store's samples, by row. */
export class Figures {
  readonly rows = new Map<string, Sample[]>();

  add(row: string, sample: Sample): void {
    this.rows.set(row, [...(this.rows.get(row) ?? []), sample]);
  }

  median(row: string, part: keyof Sample): string {
    const values = (this.rows.get(row) ?? []).flatMap((sample) => sample[part] ?? []);
    if (values.length === 0) return '';
    const median = percentile(values, 50);
    return median.toFixed(median < 10 ? 1 : 0);
  }
}

export function tableOf(usual: Figures, large: Figures): string {
  const rows = [...new Set([...usual.rows.keys(), ...large.rows.keys()])];
  const width = Math.max(...rows.map((row) => row.length));
  const line = (row: string, cells: string[]): string =>
    `| ${row.padEnd(width)} | ${cells.map((cell) => cell.padStart(6)).join(' | ')} |`;
  const cellsOf = (row: string): string[] => [
    ...[usual, large].flatMap((figures) => [figures.median(row, 'value'), figures.median(row, 'cpuMs')]),
    large.median(row, 'heldMs'),
  ];
  return [
    line('Medians, in ms', ['Usual', 'CPU', 'Large', 'CPU', 'Held']),
    line('-'.repeat(width), Array(5).fill('-----:')),
    ...rows.map((row) => line(row, cellsOf(row))),
  ].join('\n');
}
