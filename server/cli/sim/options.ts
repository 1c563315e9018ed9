import type { Model } from '../../../shared/engine/setup.ts';
import type { AiLevel } from '../../../shared/protocol/choices.ts';

export type FormatName = 'text' | 'summary' | 'jsonl';

/** The flags of `dugout sim`. */
export interface SimOptions {
  seed?: string;
  matches?: number;
  model: Model;
  home?: string;
  away?: string;
  homeTeam?: string;
  awayTeam?: string;
  homeLevel?: AiLevel;
  awayLevel?: AiLevel;
  encoding?: string;
  neutral?: boolean;
  knockout?: boolean;
  league?: boolean;
  career?: boolean;
  divisions?: number;
  seasons?: number;
  format?: FormatName;
  lang?: string;
  threads?: number;
}
