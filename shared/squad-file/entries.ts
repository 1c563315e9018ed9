import { unguardFormula } from './formula-guard.ts';
import type { Field } from './headings.ts';
import type { Layout } from './layout.ts';
import { readPositions } from './position-words.ts';
import { fold, isBlank, quoted, rowName, tidy } from './table.ts';

/** A row that holds a player. */
export interface Entry {
  layout: Layout;
  row: number;
}

const RULE = /^([\s\-=_:+|]*|```\w*)$/;
const TOTALS = /^(grand)?(totals?|sum|average|avg|mean)$/;
const REMARK = /^(#|\/\/)|:|^(exported|generated|printed|created|source|note|page)\b|\d+ (rows|players)\b/i;

export function textOf({ layout, row }: Entry, field: Field): string {
  const column = layout.fields[field];
  const text = column === undefined ? '' : tidy(layout.table.rows[row][column] ?? '');
  return layout.table.fromJson ? text : unguardFormula(text);
}

function repeatsHeader({ header }: Layout, cells: readonly string[]): boolean {
  return header.row >= 0 && header.cells.every((heading, column) => heading.trim() === (cells[column] ?? '').trim());
}

/** A heading such as "Defenders", a footnote or a row of totals. */
function asideIn(entry: Entry, cells: readonly string[]): string | null {
  const { table, fields, header } = entry.layout;
  const first = cells.findIndex((cell) => !isBlank(cell));
  const text = cells[first].trim();
  if (table.fromJson) return null;
  if (text.length < 20 && TOTALS.test(fold(text)) && !textOf(entry, 'position')) return text;
  const alone = cells.every((cell, column) => column === first || isBlank(cell) || cell === cells[first]);
  if (!alone || header.score === 1) return null;
  const named = [fields.name, fields.givenName, fields.surname].includes(first);
  return !named || REMARK.test(text) || readPositions(text)?.length ? text : null;
}

/** The rows below the header that hold players. Any other row with something in it gets a note. */
export function entriesOf(layout: Layout): Entry[] {
  const { table, header, notes } = layout;
  const entries: Entry[] = [];
  for (let row = header.row + 1; row < table.rows.length; row++) {
    const cells = table.rows[row];
    if (cells.every((cell) => isBlank(cell) || (!table.fromJson && RULE.test(cell)))) continue;
    if (repeatsHeader(layout, cells)) continue;
    const aside = asideIn({ layout, row }, cells);
    if (aside === null) entries.push({ layout, row });
    else notes.push(`${rowName(table, row)} (${quoted(aside)}) is not a player, and was left out.`);
  }
  return entries;
}
