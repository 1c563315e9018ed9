import type { Model } from '../setup.ts';
import { lines } from './lines.ts';
import type { PlayModel } from './play-model.ts';
import { possession } from './possession.ts';
import { sums } from './sums.ts';

export const MODEL_PLAY: Record<Model, PlayModel> = { possession, lines, sums };
