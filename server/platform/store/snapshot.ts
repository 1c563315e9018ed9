import type { Store } from './tables.ts';

/** For a reader that takes no lock: all its statements see the store as of one instant. */
export function inSnapshot<T>(db: Store, read: (snapshot: Store) => Promise<T>): Promise<T> {
  return db.transaction().setIsolationLevel('repeatable read').execute(read);
}
