import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { z } from 'zod';
import { type Tuning, tuningSchema } from '../shared/engine/tuning.ts';

/** The build puts its bundles in `dist/`, as deep as this file, so one address serves both. */
export const TUNING_FILE = new URL('../tuning/engine.yaml', import.meta.url);

function loadYaml(text: string, what: string): unknown {
  try {
    return load(text);
  } catch (cause) {
    throw new Error(`${what} is not valid YAML: ${(cause as Error).message}`);
  }
}

/** `what` starts the message if the text does not fit. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>, what: string): T {
  const result = schema.safeParse(loadYaml(text, what));
  if (!result.success) throw new Error(`${what} is not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export function readTuning(file: string | URL = TUNING_FILE): Tuning {
  const tuning = parseYaml(readFileSync(file, 'utf8'), tuningSchema, 'The tuning file');
  // Objects that come from JSON have the fixed shapes that the engine reads fastest.
  return JSON.parse(JSON.stringify(tuning));
}
