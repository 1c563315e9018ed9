/** Makes a queue, which starts each piece of work once the one before it is over, however that ended. */
export function oneAtATime(): <T>(work: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

/** The same, with a queue for each key. One that is empty takes no memory. */
export function oneAtATimeByKey(): (key: string, work: () => Promise<void>) => Promise<void> {
  const lasts = new Map<string, Promise<void>>();
  return (key, work) => {
    const done = (lasts.get(key) ?? Promise.resolve()).then(work, work).finally(() => {
      if (lasts.get(key) === done) lasts.delete(key);
    });
    lasts.set(key, done);
    return done;
  };
}

/**
 * Gives each caller the result of a call that began after they asked. All who ask during one call share the next,
 * and so do all who ask during the `gather` that comes before it.
 */
export function sharedCall<T>(call: () => Promise<T>, gather?: () => Promise<void>): () => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | null = null;
  return () => {
    next ??= last.then(gather).then(() => {
      next = null;
      return call();
    });
    last = next.catch(() => {});
    return next;
  };
}
