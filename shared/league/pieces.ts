/** Long work that yields between its pieces, so that a server can do something else there. */
export type Pieces<Result> = Generator<void, Result>;

export function allAtOnce<Result>(pieces: Pieces<Result>): Result {
  for (;;) {
    const next = pieces.next();
    if (next.done) return next.value;
  }
}
