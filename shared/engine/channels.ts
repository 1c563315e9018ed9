import { JOBS, type Job, type Phase } from '../tactics/role.ts';

/** A side's strengths, as places in one array. There is one for each job, but carrying and tackling have one a lane. */
export const CONTROL = 0;
export const BUILD = 1;
export const CARRY = 2;
export const CREATE = 5;
export const CROSS = 6;
export const FINISH = 7;
export const HEAD = 8;
export const GUARD = 9;
export const PRESS = 10;
export const TACKLE = 11;
export const SCREEN = 14;
export const MARK = 15;
export const CLEAR = 16;
export const RECOVER = 17;
export const OUTLET = 18;

const ALL_JOBS: readonly Job[] = [...JOBS.withBall, ...JOBS.withoutBall];

export interface Channel {
  index: number;
  phase: Phase;
  job: Job;
  lane: number | null;
}

export const CHANNELS: readonly Channel[] = ALL_JOBS.flatMap((job, jobIndex) =>
  (job === 'carry' || job === 'tackle' ? [0, 1, 2] : [null]).map((lane) => ({
    phase: jobIndex < JOBS.withBall.length ? ('withBall' as const) : ('withoutBall' as const),
    job,
    lane,
  })),
).map((channel, index) => ({ index, ...channel }));
