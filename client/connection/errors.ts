/** A request or command that failed. `message` is fit to show to a person. */
export class DugoutError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The HTTP status, or 0 when there was none. */
    readonly status: number = 0,
    cause?: unknown,
  ) {
    super(message, cause === undefined ? {} : { cause });
    this.name = 'DugoutError';
  }
}

export function unreachable(cause?: unknown): DugoutError {
  return new DugoutError('unreachable', 'The server cannot be reached.', 0, cause);
}
