import type { Manager } from './managers.ts';

/** How a manager is named to people. */
export function nameOf({ name, bot }: Manager): string {
  return bot ? `${name} (bot)` : name;
}
