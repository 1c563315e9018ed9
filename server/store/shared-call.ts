/** Gives each caller the result of a call that began after they asked. All who ask during one call share the next. */
export function sharedCall<T>(call: () => Promise<T>): () => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | null = null;
  return () => {
    next ??= last.then(() => {
      next = null;
      return call();
    });
    last = next.catch(() => {});
    return next;
  };
}
