import { ATTRIBUTES } from '../squad/player.ts';
import { ATTRIBUTE_HEADINGS, FIELD_HEADINGS, KEEPER_POSITIONING, readHeading } from './headings.ts';
import { HEADER_SEARCH_ROWS, MAX_COLUMNS } from './limits.ts';
import { readNumber } from './numbers.ts';
import { readPositions } from './position-words.ts';
import { isBlank } from './table.ts';

export const ATTRIBUTE_KEYS = new Set([
  ...ATTRIBUTES.map((attribute) => attribute.toLowerCase()),
  ...Object.values(ATTRIBUTE_HEADINGS).flatMap((groups) => groups.join(' ').split(' ')),
  KEEPER_POSITIONING,
]);
const KNOWN_KEYS = new Set([...Object.values(FIELD_HEADINGS).join(' ').split(' '), ...ATTRIBUTE_KEYS]);
const NAME_KEYS = new Set(`${FIELD_HEADINGS.name} ${FIELD_HEADINGS.givenName} ${FIELD_HEADINGS.surname}`.split(' '));

export interface Header {
  /** −1 when the file has none, and its columns were told by what they hold. */
  row: number;
  cells: string[];
  /** How many columns are understood. */
  score: number;
}

function firstFilled(rows: readonly string[][]): number[] {
  const found: number[] = [];
  for (let row = 0; row < rows.length && found.length < HEADER_SEARCH_ROWS; row++) {
    if (!rows[row].every(isBlank)) found.push(row);
  }
  return found;
}

/** Cells pasted without their header are read only if there is no doubt: names, positions and at most one number. */
function inferHeader(rows: readonly string[][]): Header | null {
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((cells) => cells.length)));
  const cells = Array.from({ length: width }, (_, column) => {
    const filled = rows.map((row) => row[column]).filter((cell) => !isBlank(cell));
    const mostly = (test: (cell: string) => unknown): boolean => filled.filter(test).length > filled.length / 2;
    if (filled.length === 0) return '';
    if (mostly((cell) => readPositions(cell)?.length)) return 'position';
    return mostly((cell) => !Number.isNaN(readNumber(cell))) ? 'skill' : 'name';
  });
  const told = cells.filter(Boolean).sort().join();
  return told === 'name,position' || told === 'name,position,skill' ? { row: -1, cells, score: 1.5 } : null;
}

/** The row near the top that names most columns, a player's name among them. A title may stand above it. */
export function findHeader(rows: readonly string[][]): Header | null {
  const candidates = firstFilled(rows);
  let best: Header | null = null;
  for (const row of candidates) {
    const keys = rows[row].slice(0, MAX_COLUMNS).map((cell) => readHeading(cell).key);
    const score = new Set(keys.filter((key) => KNOWN_KEYS.has(key))).size;
    // One heading alone must be plain words, or a line of some other file, `"players": [` say, would pass for it.
    if (score === 1 && /[:=[{<]/.test(rows[row].join('').replace(/:\s*$/, ''))) continue;
    if (score > (best?.score ?? 0) && keys.some((key) => NAME_KEYS.has(key))) best = { row, cells: rows[row], score };
  }
  return best ?? inferHeader(candidates.map((row) => rows[row]));
}
