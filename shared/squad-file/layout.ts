import { ATTRIBUTES } from '../squad/player.ts';
import { ATTRIBUTE_KEYS, findHeader, type Header } from './header.ts';
import { FIELD_HEADINGS, type Field, type Heading, readHeading } from './headings.ts';
import { MAX_COLUMNS } from './limits.ts';
import { readRating } from './numbers.ts';
import { likeliestTop, type Top } from './scales.ts';
import { columnLetters, isBlank, listed, quoted, rowName, SquadFileError, type Table } from './table.ts';

/** What a table's columns mean. */
export interface Layout {
  table: Table;
  header: Header;
  fields: Partial<Record<Field, number>>;
  /** By folded heading. */
  attributes: Map<string, number>;
  /** For the skill's column and each attribute's. */
  tops: Map<number, Top>;
  /** It has every attribute under our own name, as an export has. */
  ours: boolean;
  /** What was assumed or left unread. */
  notes: string[];
}

interface Column extends Heading {
  index: number;
  sample: string[];
}

const SAMPLE_ROWS = 500;
/** From this many attributes on, the file is a game's export, whose other columns are expected. */
const GAME_ATTRIBUTES = 10;
/** Alone, "Ref", "Dec" or "Pos" is more likely something else. */
const FEWEST_ABBREVIATIONS = 3;

function columnName({ table, header }: Pick<Layout, 'table' | 'header'>, column: number): string {
  const heading = header.cells[column];
  if (table.fromJson) return `field ${quoted(heading)}`;
  return `column ${columnLetters(column)}${isBlank(heading) ? '' : ` (${quoted(heading).slice(1, -1)})`}`;
}

function columnsOf({ rows }: Table, header: Header): Column[] {
  const filled = rows.slice(header.row + 1).filter((cells) => !cells.every(isBlank));
  const step = Math.ceil(filled.length / SAMPLE_ROWS);
  const sampled = filled.filter((_, row) => row % step === 0);
  return header.cells.map((cell, index) => ({
    ...readHeading(cell),
    index,
    sample: sampled.map((cells) => cells[index]).filter((text) => !isBlank(text)),
  }));
}

function holdsRatings({ sample, top = 99 }: Column): boolean {
  return sample.filter((cell) => !Number.isNaN(readRating(cell, top))).length >= sample.length / 2;
}

function attributeColumns(columns: readonly Column[]): Column[] {
  // Football Manager's "Pos" is Positioning, and sofifa's "work_rate" holds words.
  const rated = columns.filter(
    (column) => ATTRIBUTE_KEYS.has(column.key) && (!['pos', 'workrate'].includes(column.key) || holdsRatings(column)),
  );
  const abbreviated = rated.filter(({ key }) => key.length === 3);
  return abbreviated.length >= FEWEST_ABBREVIATIONS ? rated : rated.filter(({ key }) => key.length > 3);
}

function refuseTwins(layout: Layout, columns: readonly Column[], chosen: Column): void {
  const twin = columns.find(
    ({ key, sample }) => key === chosen.key && sample.length > 0 && sample.join() !== chosen.sample.join(),
  );
  if (!twin) return;
  const both = `${columnName(layout, chosen.index)} and ${columnName(layout, twin.index)}`;
  throw new SquadFileError(`The header has ${both}, which differ. Remove or rename one.`);
}

function settleSkillScale(layout: Layout, { key, index, sample, top }: Column): void {
  const overall = /^ov/.test(key);
  const stated = top ?? (key === 'ca' || key === 'currentability' ? 200 : undefined);
  const likeliest = stated ?? likeliestTop(sample, [10, 20, overall ? 99 : 100]);
  layout.tops.set(index, likeliest);
  if (stated || likeliest === 99 || (likeliest === 10 && key.startsWith('skill'))) return;
  layout.notes.push(
    `The ${columnName(layout, index)} was read as 1 to ${likeliest}. For another scale, say so in its heading, as in "Skill (1-5)".`,
  );
}

function settleAttributeScale(layout: Layout, columns: readonly Column[]): void {
  const unstated = columns.filter(({ top }) => !top);
  const fromGame = columns.length >= GAME_ATTRIBUTES;
  const cells = unstated.flatMap(({ sample }) => sample);
  const likeliest = likeliestTop(cells, fromGame ? [20, 99] : [10, 20, 99]);
  for (const { index, top } of columns) layout.tops.set(index, top ?? likeliest);
  if (fromGame || unstated.length === 0) return;
  layout.notes.push(
    `Attributes were read as 1 to ${likeliest}. For another scale, say so in their headings, as in "Pace (1-20)".`,
  );
}

/** Null if the table has no header that names a player. */
export function layoutOf(table: Table): Layout | null {
  const header = findHeader(table.rows);
  if (!header) return null;
  if (header.cells.length > MAX_COLUMNS) throw new SquadFileError(`A squad file may have ${MAX_COLUMNS} columns.`);
  const columns = columnsOf(table, header);
  const rated = attributeColumns(columns);
  const attributes = new Map(rated.map(({ key, index }) => [key, index]));
  const ours = ATTRIBUTES.every((attribute) => attributes.has(attribute.toLowerCase()));
  const layout: Layout = { table, header, fields: {}, attributes, tops: new Map(), ours, notes: [] };
  const fromGame = rated.length >= GAME_ATTRIBUTES;
  // Football Manager draws "Ability" as stars.
  const others = columns.filter(
    (column) => !rated.includes(column) && !(fromGame && column.key === 'ability') && column.sample.length > 0,
  );
  for (const column of rated) refuseTwins(layout, rated, column);
  for (const [field, keys] of Object.entries(FIELD_HEADINGS) as [Field, string][]) {
    const column = keys.split(' ').flatMap((wanted) => others.filter(({ key }) => key === wanted))[0];
    if (!column) continue;
    refuseTwins(layout, others, column);
    layout.fields[field] = column.index;
    if (field === 'skill') settleSkillScale(layout, column);
  }
  settleAttributeScale(layout, rated);

  const used = Object.values(layout.fields);
  const unread = others.filter(({ index }) => !used.includes(index)).map(({ index }) => columnName(layout, index));
  if (unread.length > 0 && !fromGame) layout.notes.push(`Not read: ${listed(unread)}.`);
  if (header.row < 0) {
    const guessed = used.sort((a, b) => a - b).map((column) => columnName(layout, column));
    layout.notes.push(`There is no header, so these were assumed: ${listed(guessed)}.`);
  }
  return layout;
}

export function cellName(layout: Layout, row: number, column: number): string {
  return `${rowName(layout.table, row)}, ${columnName(layout, column)}`;
}
