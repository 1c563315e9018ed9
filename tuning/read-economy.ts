import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { type Economy, economySchema } from '../shared/club/economy.ts';
import { TUNING_FILE } from './read.ts';

export const ECONOMY_FILE = new URL('economy.yaml', TUNING_FILE);

export function readEconomy(file: string | URL = ECONOMY_FILE): Economy {
  const result = economySchema.safeParse(parse(readFileSync(file, 'utf8')));
  if (!result.success) throw new Error(`The economy's tuning file is not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}
