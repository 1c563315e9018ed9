import { nameSchema } from '../protocol/text.ts';
import { ATTRIBUTES, type Attributes } from '../squad/player.ts';
import type { Position } from '../squad/positions.ts';
import { type Entry, textOf } from './entries.ts';
import { ATTRIBUTE_HEADINGS, type Field, KEEPER_POSITIONING } from './headings.ts';
import { cellName } from './layout.ts';
import { AGES, MAX_SHIRT_NUMBER } from './limits.ts';
import { readNumber, readRating } from './numbers.ts';
import { readPositions } from './position-words.ts';
import { onScaleOf20 } from './scales.ts';
import { columnLetters, isBlank, quoted, rowName } from './table.ts';

/** All that the file says of a player. Ratings are from 1 to 20. */
export interface Known {
  name: string;
  positions: Position[];
  rating: number | null;
  attributes: Partial<Attributes>;
  keeperPositioning: number | undefined;
  /** Some attribute was marked as unknown, as an unscouted player's are. */
  unscouted: boolean;
  age: number | null;
  number: number | null;
}

export interface Findings {
  faults: string[];
  warnings: string[];
}

const SOURCES = ATTRIBUTES.map((attribute) => {
  const groups = [attribute.toLowerCase(), ...ATTRIBUTE_HEADINGS[attribute]];
  return { attribute, groups: groups.map((group) => group.split(' ')) };
});

export function placeOf(entry: Entry, field: Field): string {
  const column = entry.layout.fields[field];
  return column === undefined ? rowName(entry.layout.table, entry.row) : cellName(entry.layout, entry.row, column);
}

function wholeName(entry: Entry): string {
  const [name, given, surname] = [textOf(entry, 'name'), textOf(entry, 'givenName'), textOf(entry, 'surname')];
  if (given) return name || `${given} ${surname}`.trim();
  return name.endsWith(surname) ? name : `${name} ${surname}`.trim();
}

function nameOf(entry: Entry, { faults, warnings }: Findings): string {
  const { fields, table, ours } = entry.layout;
  const name = wholeName(entry);
  const place = (): string => placeOf(entry, fields.name === undefined ? 'surname' : 'name');
  const fault = nameSchema.safeParse(name).error?.issues[0].message;
  if (fault) faults.push(`${place()}: a name ${fault}.`);
  // An export holds names that were accepted once, however odd.
  if (fault || ours) return name;
  if (name.includes('\ufffd')) faults.push(`${place()}: ${quoted(name)} has a damaged letter. Type it again.`);
  if (/^#[A-Z/0]+[!?A]$/.test(name)) faults.push(`${place()}: ${quoted(name)} is a formula's error, not a name.`);
  if (/[,;\t].*[\r\n].*\S/.test(table.rows[entry.row][fields.name ?? -1]?.trim().slice(0, 500) ?? '')) {
    warnings.push(`${place()}: ${quoted(name)} runs over several lines. Is a quotation mark missing?`);
  }
  // Football Manager writes its button's caption into the cell.
  return name.replace(/ - Pick Player$/, '');
}

function positionsOf(entry: Entry, { faults }: Findings): Position[] {
  const read = (field: Field): Position[] => {
    const text = textOf(entry, field);
    const positions = readPositions(text);
    if (!positions) {
      faults.push(
        `${placeOf(entry, field)}: ${quoted(text)} is not a position. Try GK, DF, MF, FW, or one such as LB.`,
      );
    }
    return positions ?? [];
  };
  const given = [...read('bestPosition'), ...read('position'), ...read('otherPositions')];
  return given.length > 0 ? [...new Set(given)] : read('lastResortPosition');
}

function ratingAt({ layout, row }: Entry, column: number, least: number, { faults }: Findings): number | null {
  const cell = layout.table.rows[row][column];
  const top = layout.tops.get(column) as number;
  const value = readRating(cell, top);
  if (value === null) return null;
  if (value >= least && value <= top) return onScaleOf20(value, top);
  const hint =
    value > top && top === 10 ? ' If the scale is another, say so in the heading, as in "Skill (1-20)".' : '';
  faults.push(`${cellName(layout, row, column)}: ${quoted(cell)} is not a number from 1 to ${top}.${hint}`);
  return null;
}

function meanOfFirst(groups: readonly string[][], values: ReadonlyMap<string, number>): number | null {
  for (const keys of groups) {
    let [sum, count] = [0, 0];
    for (const key of keys) {
      const value = values.get(key);
      if (value === undefined) continue;
      sum += value;
      count++;
    }
    if (count > 0) return sum / count;
  }
  return null;
}

function attributesOf(entry: Entry, findings: Findings): Pick<Known, 'attributes' | 'keeperPositioning' | 'unscouted'> {
  const { layout, row } = entry;
  const values = new Map<string, number>();
  let unscouted = false;
  for (const [key, column] of layout.attributes) {
    const fromEa = layout.tops.get(column) === 99;
    const value = ratingAt(entry, column, fromEa ? 0 : 1, findings);
    // EA's "Positioning" is attacking movement, and it leaves blank what does not apply.
    if (value !== null) values.set(fromEa && key === 'positioning' && !layout.ours ? 'movement' : key, value);
    else unscouted ||= !fromEa || !isBlank(layout.table.rows[row][column]);
  }
  const attributes: Partial<Attributes> = {};
  for (const { attribute, groups } of values.size > 0 ? SOURCES : []) {
    const found = meanOfFirst(groups, values);
    if (found !== null) attributes[attribute] = found;
  }
  return { attributes, keeperPositioning: values.get(KEEPER_POSITIONING), unscouted };
}

function ageOf(entry: Entry, { faults }: Findings): number | null {
  const text = textOf(entry, 'age');
  const age = readNumber(text);
  if (age === null) return null;
  if (age >= AGES.least && age <= AGES.most) return Math.floor(age);
  faults.push(`${placeOf(entry, 'age')}: ${quoted(text)} is not an age from ${AGES.least} to ${AGES.most}.`);
  return null;
}

function shirtOf(entry: Entry, { warnings }: Findings): number | null {
  const text = textOf(entry, 'number');
  const number = readNumber(text.replace(/^#/, ''));
  if (number === null || (Number.isInteger(number) && number >= 1 && number <= MAX_SHIRT_NUMBER)) return number;
  warnings.push(`${placeOf(entry, 'number')}: ${quoted(text)} is not a shirt number, so a free one was given.`);
  return null;
}

/** A cell beyond the header means that the row's cells have shifted, so none of them can be trusted. */
function checkWidth({ layout: { table, header }, row }: Entry, { faults }: Findings): void {
  const cells = table.rows[row];
  const stray = cells.findIndex((cell, column) => column >= header.cells.length && !isBlank(cell));
  if (stray < 0) return;
  faults.push(
    `${rowName(table, row)}, column ${columnLetters(stray)}: ${quoted(cells[stray])} lies beyond the header. Put quotes round any cell that holds the separator, as in "7,5".`,
  );
}

export function readEntry(entry: Entry, findings: Findings): Known {
  const { skill } = entry.layout.fields;
  checkWidth(entry, findings);
  return {
    name: nameOf(entry, findings),
    positions: positionsOf(entry, findings),
    rating: skill === undefined ? null : ratingAt(entry, skill, 1, findings),
    ...attributesOf(entry, findings),
    age: ageOf(entry, findings),
    number: shirtOf(entry, findings),
  };
}
