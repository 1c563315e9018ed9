import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { type Tuning, tuningSchema } from '../shared/engine/tuning.ts';

/** The build puts its bundles in `dist/`, as deep as this file, so one address serves both. */
export const TUNING_FILE = new URL('../tuning/engine.yaml', import.meta.url);

export function readTuning(file: string | URL = TUNING_FILE): Tuning {
  const result = tuningSchema.safeParse(parse(readFileSync(file, 'utf8')));
  if (!result.success) throw new Error(`The tuning file is not valid:\n${z.prettifyError(result.error)}`);
  // Objects that come from JSON have the fixed shapes that the engine reads fastest.
  return JSON.parse(JSON.stringify(result.data));
}
