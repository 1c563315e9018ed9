import { readFileSync, writeFileSync } from 'node:fs';
import { isScalar, parseDocument } from 'yaml';
import { type Tuning, tuningSchema } from '../../shared/engine/tuning.ts';
import { parseYaml, TUNING_FILE } from '../read.ts';
import type { Lab } from './lab.ts';

/** A factor to apply to a coefficient, by its path in the tuning file, such as `play.chance.odds`. */
export type Turns = Record<string, number>;

const DIGITS = 4;

/** Turns coefficients in the tuning file itself, and leaves its comments and layout as they are. */
export function turn(turns: Turns): void {
  const text = readFileSync(TUNING_FILE, 'utf8');
  const document = parseDocument(text);
  const edits = Object.entries(turns).map(([path, factor]) => {
    const node = document.getIn(path.split('.'), true);
    if (!isScalar(node) || !node.range || !Number.isFinite(factor))
      throw new Error(`Cannot turn ${path} by ${factor}.`);
    return { from: node.range[0], to: node.range[1], value: Number((Number(node.value) * factor).toPrecision(DIGITS)) };
  });
  const edited = edits
    .sort((a, b) => b.from - a.from)
    .reduce((now, { from, to, value }) => `${now.slice(0, from)}${value}${now.slice(to)}`, text);
  parseYaml(edited, tuningSchema, 'This fit was not written, since it');
  writeFileSync(TUNING_FILE, edited);
}

/** One round of fitting: measure, and say how to turn each coefficient. */
export type Stage = (lab: Lab, tuning: Tuning, seed: string) => Promise<Turns>;
