import { type Match, startMatch } from '../../../shared/engine/match.ts';
import type { Pair } from '../../../shared/engine/sides.ts';
import { playOut } from '../../../shared/engine/step.ts';
import type { Tuning } from '../../../shared/engine/tuning.ts';
import { ENGLISH, type Language } from '../../../shared/languages/language.ts';
import { CliError } from '../../platform/cli-error.ts';
import { type Format, jsonl, summary } from './formats.ts';
import type { FormatName, SimOptions } from './options.ts';
import { scheduleOf } from './schedule.ts';
import type { Squad } from './squads.ts';

/** All that decides a run's output, as plain data for any thread. */
export interface Run {
  options: SimOptions;
  format: FormatName;
  squads: Pair<Squad>;
  seed: string;
  tuning: Tuning;
}

/** Matches by their numbers, from the first and up to the second. */
export type Batch = [from: number, to: number];

/** Also loads the translations. */
async function checkLanguage(language: Language): Promise<void> {
  const { LANGUAGES } = await import('../../platform/languages.ts');
  if (!LANGUAGES.includes(language))
    throw new CliError(`--lang takes one of ${LANGUAGES.join(', ')}, not "${language}".`);
}

export async function loadFormat({ options: { lang = ENGLISH }, format, seed }: Run): Promise<Format> {
  if (lang !== ENGLISH) await checkLanguage(lang);
  // Only commentary waits for its words to load.
  if (format === 'text') return (await import('./text.ts')).text(seed, lang);
  return format === 'jsonl' ? jsonl : summary(seed);
}

export function* batchesOf(matches: number, size: number): Generator<Batch> {
  for (let from = 0; from < matches; from += size) yield [from, Math.min(from + size, matches)];
}

/** The function that it gives plays a batch on this thread, and returns the format's part for it. */
export function batchPlayer({ options, squads, seed, tuning }: Run, format: Format): (batch: Batch) => unknown {
  const setupOf = scheduleOf(options, squads, seed, tuning);
  function* played([from, to]: Batch): Generator<Match> {
    for (let number = from; number < to; number++)
      yield playOut(startMatch(setupOf(number), `${seed}:${number}`, tuning));
  }
  return (batch) => format.partOf(played(batch));
}
