import type { Tuning } from '../shared/engine/tuning.ts';
import { readTuning } from './read.ts';

/** The tuning that Dugout ships with. The build writes its value in, so that the engine's export reads no file. */
export const DEFAULT_TUNING: Tuning = readTuning();
