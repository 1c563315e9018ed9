/** A request or command that failed. `message` is fit to show to a person. */
export class DugoutError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The HTTP status, or 0 when there was none. */
    readonly status: number = 0,
  ) {
    super(message);
    this.name = 'DugoutError';
  }
}

export function unreachable(): DugoutError {
  return new DugoutError('unreachable', 'The server cannot be reached.');
}
