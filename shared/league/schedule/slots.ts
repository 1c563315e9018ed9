import { Temporal } from 'temporal-polyfill';
import { matchLengthMs } from '../../cup/duration.ts';
import type { Schedule } from '../../protocol/league-schedule.ts';

/** In Temporal's order, where Monday is 1. */
export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
const FIVE_MINUTES_MS = 300_000;
/** Between two rounds of one night, for reading the results and picking a team. */
const LEAST_INTERVAL_MS = 120_000;

export type Nights = Extract<Schedule, { type: 'nights' }>;

/** All that decides when a league's rounds fall. */
export interface Timing {
  schedule: Schedule;
  paceMs: number;
}

export function isTimeZone(zone: string): boolean {
  // Temporal would also take an offset or a whole date, neither of which follows a clock change.
  if (!/^[a-z][\w+/-]*$/i.test(zone)) return false;
  try {
    Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(zone);
    return true;
  } catch {
    return false;
  }
}

/** From one kick-off to the next on the same night. */
export function roundGapMs(paceMs: number): number {
  return Math.ceil((matchLengthMs(paceMs) + LEAST_INTERVAL_MS) / FIVE_MINUTES_MS) * FIVE_MINUTES_MS;
}

/** Every kick-off later than `after`, without end. A time that a clock change skips comes an hour later. */
function* kickOffsAfter({ days, time, zone, rounds }: Nights, paceMs: number, after: number): Generator<number> {
  const today = Temporal.Instant.fromEpochMilliseconds(Math.floor(after)).toZonedDateTimeISO(zone).toPlainDate();
  // Last night's rounds may run past midnight.
  for (let date = today.subtract({ days: 1 }); ; date = date.add({ days: 1 })) {
    if (!days.includes(WEEKDAYS[date.dayOfWeek - 1])) continue;
    const first = date.toZonedDateTime({ timeZone: zone, plainTime: time }).epochMilliseconds;
    for (let round = 0; round < rounds; round++) {
      const at = first + round * roundGapMs(paceMs);
      if (at > after) yield at;
    }
  }
}

/** The times of the next `count` rounds, after one at `after`. They are null if rounds wait for people instead. */
export function slotsAfter({ schedule, paceMs }: Timing, after: number, count: number): (number | null)[] {
  if (schedule.type === 'ready') return Array(count).fill(null);
  if (schedule.type === 'deadline') {
    return Array.from({ length: count }, (_, index) => after + (index + 1) * schedule.everyMs);
  }
  const kickOffs = kickOffsAfter(schedule, paceMs, after);
  return Array.from({ length: count }, () => kickOffs.next().value);
}

/** The first slot later than `after`, in the series that has one at `known`. */
export function firstSlotAfter(timing: Timing, known: number, after: number): number | null {
  const { schedule } = timing;
  if (schedule.type !== 'deadline') return slotsAfter(timing, after, 1)[0];
  return known + (Math.floor((after - known) / schedule.everyMs) + 1) * schedule.everyMs;
}
