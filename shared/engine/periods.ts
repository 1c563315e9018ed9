/** The minute at which each period ends, before added time. The shoot-out stays at 120. */
const LAST_MINUTES = [0, 45, 90, 105, 120, 120];

export const SHOOTOUT_PERIOD = 5;

export function lastMinuteOf(period: number): number {
  return LAST_MINUTES[period];
}
