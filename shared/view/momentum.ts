import { TICK_SECONDS } from '../engine/events.ts';
import { ADVANCED, momentOfPacked, sideOfPacked, stageOfPacked } from '../engine/touches.ts';
import type { Play } from './record.ts';

const ENTRY = 0.22;
const SHOT = 0.25;
/** The share of a minute's pressure that is still felt in the next. */
const MEMORY = 0.72;

/** Who is on top in each minute of play, from −1 (away) to 1 (home): final-third entries and shots, fading with time. */
export function momentumOf({ events, sequences }: Play): number[] {
  const last = sequences.at(-1);
  if (last === undefined) return [];
  const pressure = new Array<number>(Math.floor(momentOfPacked(last) / TICK_SECONDS) + 1).fill(0);
  for (const packed of sequences) {
    if (stageOfPacked(packed) === ADVANCED)
      pressure[Math.floor(momentOfPacked(packed) / TICK_SECONDS)] += sideOfPacked(packed) === 0 ? ENTRY : -ENTRY;
  }
  for (const event of events) {
    if (event.type === 'shot') pressure[event.tick] += (SHOT + event.xg) * (event.side === 'home' ? 1 : -1);
  }
  let felt = 0;
  return pressure.map((now) => {
    felt = felt * MEMORY + now;
    return felt / Math.sqrt(0.5 + felt * felt);
  });
}
