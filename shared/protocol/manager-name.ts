import type { Manager } from './managers.ts';

/** How a manager is named to people. The mark comes first, since a narrow screen cuts a long name short. */
export function nameOf({ name, bot }: Manager): string {
  return bot ? `[Bot] ${name}` : name;
}
