import type { z } from 'zod';

/** A request that the server declines. The message is for the person who made it. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function noSuchMatch(): Refused {
  return new Refused(404, 'not-found', 'There is no such match. It may have been called off.');
}

export function unavailable(): Refused {
  return new Refused(503, 'unavailable', 'The server cannot store anything just now. Send the same request again.');
}

const MAX_FAULTS_TOLD = 3;
const MAX_FAULT_LENGTH = 300;

export function describeFaults(error: z.ZodError): string {
  return error.issues
    .slice(0, MAX_FAULTS_TOLD)
    .map(({ path, message }) =>
      (path.length > 0 ? `${path.join('.')}: ${message}` : message).slice(0, MAX_FAULT_LENGTH),
    )
    .join('; ');
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refused(400, 'invalid', describeFaults(parsed.error));
  return parsed.data;
}
