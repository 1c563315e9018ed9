import { CompiledQuery, type Kysely } from 'kysely';

/**
 * For a statement that a migration runs for every row, since building one takes longer than running it. Both databases
 * take the blanks `$1`, `$2` and so on, provided that they first appear in that order.
 */
export function statement<Row = never>(
  text: string,
): <Tables>(db: Kysely<Tables>, values: unknown[]) => Promise<Row[]> {
  const compiled = CompiledQuery.raw(text);
  return async (db, parameters) => (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
}

/** As in `($1, $2), ($3, $4)`. */
export function blankRows(count: number, width: number): string {
  const row = (index: number): string[] => Array.from({ length: width }, (_, at) => `$${index * width + at + 1}`);
  return Array.from({ length: count }, (_, index) => `(${row(index)})`).join();
}
