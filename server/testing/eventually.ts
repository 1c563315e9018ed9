import { setTimeout as sleep } from 'node:timers/promises';

/** Polls. The limit only turns a hang into a message. */
export async function eventually<T>(what: string, look: () => T | Promise<T>, limitMs = 100_000) {
  let last: unknown;
  for (const giveUpAt = Date.now() + limitMs; Date.now() < giveUpAt; await sleep(50)) {
    try {
      const seen = await look();
      if (seen) return seen as NonNullable<T>;
    } catch (error) {
      last = error;
    }
  }
  throw new Error(`This never happened: ${what}.`, { cause: last });
}
