import { MAX_SQUAD, type Player } from '../squad/player.ts';
import { counted } from '../view/counted.ts';
import { clubNamed, clubsAmong, type FileClub, NO_CLUB } from './clubs.ts';
import { type Entry, entriesOf } from './entries.ts';
import { type Layout, layoutOf } from './layout.ts';
import { MAX_POOL, MAX_ROWS } from './limits.ts';
import { keepBest, numbered, standInsFor } from './line-up.ts';
import { signPlayers } from './sign-players.ts';
import { fold, isBlank, listed, quoted, SquadFileError, type Table } from './table.ts';

export interface Choice {
  /** Which club, in a file of many. */
  team?: string;
  /** Keep up to 500 players for a draft, from every club unless one is named. */
  pool?: boolean;
}

export interface ReadSquad {
  /** Null if the file names no club. */
  name: string | null;
  players: Player[];
  /** The ids of the generated players. */
  generated: string[];
  warnings: string[];
}

export interface Reading {
  clubs: { name: string; players: number }[];
  /** How many players the whole file holds. */
  total: number;
  /** Null until one of several clubs is chosen. */
  squad: ReadSquad | null;
}

const MAX_WARNINGS = 50;
export const TOO_MANY_ROWS = `A squad file may have ${MAX_ROWS} rows at most.`;
const NO_HEADER = 'No squad was found. The file needs a header with a "Name" column, such as: Name, Position, Skill.';

function layoutsOf(tables: readonly Table[], warnings: string[]): Layout[] {
  if (tables.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_ROWS) throw new SquadFileError(TOO_MANY_ROWS);
  const filled = tables.filter(({ rows }) => rows.some((cells) => !cells.every(isBlank)));
  if (filled.length === 0) throw new SquadFileError('The file is empty.');
  const layouts = filled.flatMap((table) => {
    const layout = layoutOf(filled.length > 1 ? table : { ...table, name: undefined });
    if (!layout) warnings.push(`${quoted(table.name ?? '')} has no "Name" column, and was not read.`);
    return layout ?? [];
  });
  if (layouts.length === 0) throw new SquadFileError(NO_HEADER);
  return layouts;
}

/** Two people may share a name, so both stay. Two in a squad cannot share a shirt. */
function tellApart(players: readonly Player[], warnings: string[]): Player[] {
  const names = new Set<string>();
  const shirts = new Set<number>();
  return players.map((player) => {
    const { name, number } = player;
    const key = fold(name) || name;
    if (names.has(key)) warnings.push(`${name} is listed more than once, and each was kept as a player.`);
    const clash = number > 0 && shirts.has(number) && players.length <= MAX_SQUAD;
    if (clash) warnings.push(`Shirt ${number} is taken, so ${name} was given a free one.`);
    names.add(key);
    shirts.add(number);
    return clash ? { ...player, number: 0 } : player;
  });
}

function squadOf(entries: readonly Entry[], most: number, warnings: string[]): Omit<ReadSquad, 'name'> {
  const signed = signPlayers(entries, warnings);
  const kept = keepBest(signed, most);
  const staying = new Set(kept);
  const left = signed.filter((player) => !staying.has(player)).map(({ name }) => name);
  const standIns = standInsFor(kept);
  const headlines: string[] = [];
  if (left.length > 0) {
    const what = most === MAX_SQUAD ? 'squad' : 'pool';
    headlines.push(
      `A ${what} holds ${most} players, so the best ${kept.length} of ${signed.length} were kept. Left out: ${listed(left, 30)}.`,
    );
  }
  if (standIns.length > 0) {
    const noKeeper = kept.every(({ positions }) => positions[0] !== 'GK') ? ' and no goalkeeper' : '';
    headlines.push(
      `The squad has ${counted(kept.length, 'player')}${noKeeper}, so it was filled with ${counted(standIns.length, 'generated player')}.`,
    );
  }
  const players = numbered([...tellApart(kept, warnings), ...standIns]);
  const all = [...new Set([...headlines, ...warnings])];
  const untold = all.length > MAX_WARNINGS ? [`There are ${all.length - MAX_WARNINGS} more warnings.`] : [];
  return {
    players,
    generated: players.slice(kept.length).map(({ id }) => id),
    warnings: [...all.slice(0, MAX_WARNINGS), ...untold],
  };
}

function chosenClub(clubs: readonly FileClub[], team: string | undefined, warnings: string[]): FileClub | undefined {
  if (team === undefined) return clubs.length === 1 ? clubs[0] : undefined;
  if (clubs.length === 0) return void warnings.push('The file names no clubs, so all of its players were read.');
  const club = clubNamed(clubs, team);
  const clubless = clubs.find(({ name }) => name === NO_CLUB);
  if (clubless && clubless !== club) {
    warnings.push(`Left out for having no club: ${counted(clubless.entries.length, 'player')}.`);
  }
  return club;
}

/** Only the chosen players' cells are judged, so that a fault in another club stops nobody. */
export function readSquad(
  tables: readonly Table[],
  { team, pool = false }: Choice = {},
  earlierWarnings: readonly string[] = [],
): Reading {
  const warnings = [...earlierWarnings];
  const layouts = layoutsOf(tables, warnings);
  const entries = layouts.flatMap(entriesOf);
  if (entries.length === 0) throw new SquadFileError('The file has a header, but no players below it.');
  const clubs = clubsAmong(entries, layouts.length > 1);
  const club = chosenClub(clubs, team, warnings);
  const found = { clubs: clubs.map(({ name, entries }) => ({ name, players: entries.length })), total: entries.length };
  if (!club && clubs.length > 1 && !pool) return { ...found, squad: null };
  const chosen = club?.entries ?? entries;
  const notes = [...new Set(chosen.map(({ layout }) => layout))].flatMap((layout) => layout.notes);
  const squad = squadOf(chosen, pool ? MAX_POOL : MAX_SQUAD, [...warnings, ...notes]);
  return { ...found, squad: { name: club?.name ?? null, ...squad } };
}
