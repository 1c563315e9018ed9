import { lineOf, skillOf } from '../../squad/player.ts';
import { type Choice, type Reading, type ReadSquad, readSquad } from '../read-squad.ts';

/** Lines of cells, split at semicolons. */
export function sheet(...lines: string[]) {
  return { rows: lines.map((line) => line.split(';')) };
}

export function squadIn(lines: string[], choice?: Choice) {
  return readSquad([sheet(...lines)], choice).squad as ReadSquad;
}

/** The players from the file, as "name line skill". */
export function signed(from: ReadSquad | Reading) {
  const { players, generated } = ('squad' in from ? from.squad : from) as ReadSquad;
  return players
    .filter(({ id }) => !generated.includes(id))
    .map((player) => `${player.name} ${lineOf(player)} ${skillOf(player)}`);
}

export function crowd(count: number, row: (index: number) => string) {
  return Array.from({ length: count }, (_, index) => row(index));
}
