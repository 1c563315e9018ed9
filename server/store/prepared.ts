import type { Compilable, CompiledQuery, DialectAdapter, QueryResult } from 'kysely';
import type { Store } from './tables.ts';

class Blank {
  constructor(readonly name: string) {}
}

/**
 * For a query that is run all the time, since building one takes longer than running it. `build` is called once for
 * each set of names, with blanks for the values, so it must pass them on unread. An undefined value is left out.
 */
export function prepared<Values extends object, Row = unknown>(
  build: (db: Store, values: Values) => Compilable<Row>,
): (db: Store, values: Values) => Promise<QueryResult<Row>> {
  const byDialect = new WeakMap<DialectAdapter, Map<string, CompiledQuery<Row>>>();
  return (db, values) => {
    const { adapter } = db.getExecutor();
    if (!byDialect.has(adapter)) byDialect.set(adapter, new Map());
    const queries = byDialect.get(adapter) as Map<string, CompiledQuery<Row>>;
    const names = Object.keys(values).filter((name) => values[name as keyof Values] !== undefined);
    const key = names.join();
    const query =
      queries.get(key) ??
      build(db, Object.fromEntries(names.map((name) => [name, new Blank(name)])) as Values).compile();
    queries.set(key, query);
    const parameters = query.parameters.map((part) =>
      part instanceof Blank ? values[part.name as keyof Values] : part,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
