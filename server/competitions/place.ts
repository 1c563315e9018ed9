import type { TableRow } from '../../shared/cup/table.ts';
import type { Place } from '../../shared/protocol/home.ts';
import type { Identity } from '../../shared/squad/identity.ts';

const ROWS_SHOWN = 3;

/** A club's place in whichever of these tables has it, or null if none has. */
export function placeIn(
  tables: readonly TableRow[][],
  club: string,
  season: number | null,
  identityOf: (club: string) => Identity,
): Place | null {
  const table = tables.findIndex((rows) => rows.some(({ entrant }) => entrant === club));
  if (table < 0) return null;
  const rows = tables[table];
  const index = rows.findIndex(({ entrant }) => entrant === club);
  const first = Math.max(0, Math.min(index - 1, rows.length - ROWS_SHOWN));
  return {
    season,
    table: tables.length > 1 ? table : null,
    place: index + 1,
    clubs: rows.length,
    played: rows[index].played,
    rows: rows
      .slice(first, first + ROWS_SHOWN)
      .map(({ entrant, points }, below) => ({ club: identityOf(entrant), place: first + below + 1, points })),
  };
}
