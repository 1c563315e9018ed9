import { type Entry, textOf } from './entries.ts';
import { fold, listed, quoted, SquadFileError } from './table.ts';

export interface FileClub {
  name: string;
  entries: Entry[];
}

export const NO_CLUB = 'No club';

function keyOf(name: string): string {
  return fold(name) || name;
}

/** By the club column, or else by sheet. Empty if the file names no club. */
export function clubsAmong(entries: readonly Entry[], bySheet: boolean): FileClub[] {
  const clubs = new Map<string, FileClub>();
  const keys = new Map<string, string>();
  for (const entry of entries) {
    const name = textOf(entry, 'club') || (bySheet && entry.layout.table.name) || NO_CLUB;
    const key = keys.get(name) ?? keyOf(name);
    const club = clubs.get(key) ?? { name, entries: [] };
    keys.set(name, key);
    clubs.set(key, club);
    club.entries.push(entry);
  }
  const all = [...clubs.values()];
  const named = all.filter(({ name, entries }) => name !== NO_CLUB || textOf(entries[0], 'club'));
  // People write their one club beside the first player only.
  return named.length > 1 ? all : named.map(({ name }) => ({ name, entries: [...entries] }));
}

export function listClubs(clubs: readonly { name: string }[]): string {
  return listed(
    clubs.map(({ name }) => quoted(name)),
    20,
  );
}

export function clubNamed(clubs: readonly FileClub[], wanted: string): FileClub {
  const key = keyOf(wanted.trim());
  const club = clubs.find(({ name }) => keyOf(name) === key);
  if (club) return club;
  const alike = clubs.filter(({ name }) => keyOf(name).includes(key));
  const offer = alike.length > 0 ? `Did you mean ${listClubs(alike)}?` : `It has ${listClubs(clubs)}.`;
  throw new SquadFileError(`The file has no club called ${quoted(wanted)}. ${offer}`);
}
