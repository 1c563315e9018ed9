import { ATTRIBUTES, type Player, skillOf } from '../squad/player.ts';
import { guardFormula } from './formula-guard.ts';

export const SQUAD_FORMAT = 'dugout-squad';
export const SQUAD_FORMAT_VERSION = 1;

export interface NamedSquad {
  name: string;
  players: Player[];
}

export function squadAsJson({ name, players }: NamedSquad): string {
  const listed = players.map(({ id: _, ...player }) => player);
  return `${JSON.stringify({ format: SQUAD_FORMAT, version: SQUAD_FORMAT_VERSION, name, players: listed }, null, 2)}\n`;
}

function textCell(text: string): string {
  return `"${guardFormula(text).replaceAll('"', '""')}"`;
}

function headingOf(attribute: string): string {
  return attribute.replace(/[A-Z]/g, (capital) => ` ${capital}`).replace(/^./, (first) => first.toUpperCase());
}

/** The byte order mark makes Excel read it as UTF-8. */
export function sheetAsCsv(rows: readonly (string | number | null)[][]): string {
  const line = (cells: (string | number | null)[]): string =>
    `${cells.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell)).join(',')}\r\n`;
  return `\ufeff${rows.map(line).join('')}`;
}

export function squadAsCsv({ name, players }: NamedSquad): string {
  const header = ['Name', 'Position', 'Skill', 'Number', 'Age', 'Team', ...ATTRIBUTES.map(headingOf)];
  const rows = players.map((player) => [
    player.name,
    player.positions.join('/'),
    skillOf(player),
    player.number,
    player.age,
    name,
    ...ATTRIBUTES.map((attribute) => player.attributes[attribute]),
  ]);
  return sheetAsCsv([header, ...rows]);
}
