import { readFileSync } from 'node:fs';
import { type Economy, economySchema } from '../shared/club/economy.ts';
import { parseYaml, TUNING_FILE } from './read.ts';

export const ECONOMY_FILE = new URL('economy.yaml', TUNING_FILE);

export function readEconomy(file: string | URL = ECONOMY_FILE): Economy {
  return parseYaml(readFileSync(file, 'utf8'), economySchema, "The economy's tuning file");
}
