import { BEFORE_KICK_OFF, TICK_SECONDS } from '../../../shared/engine/events.ts';
import type { Pair, Side } from '../../../shared/engine/sides.ts';
import { indexOfSide } from '../../../shared/engine/sides.ts';
import type { Status } from '../../../shared/protocol/choices.ts';
import { PAUSES } from '../../../shared/protocol/limits.ts';
import type { Wait } from '../../../shared/protocol/room.ts';
import { ceilTo } from '../../platform/grid.ts';
import type { Fixture } from './fixture.ts';

/** This and the window in which an event is sent must come to no more than a second. */
export const TICK_GRID_MS = 100;
/** At this pace or faster, no time is rounded. */
export const FAST_PACE_MS = 1000;

/** Ties the match's time to real time. It is stored before anything after it is shown. */
export interface Anchor {
  at: number;
  moment: number;
  /** The next unplayed tick. */
  tick: number;
  tickMs: number;
}

/** All that the server adds to the engine's match. During a wait, the clock stands at the anchor. */
export interface ClockState {
  status: Status;
  anchor: Anchor;
  wait: (Pick<Wait, 'kind' | 'side'> & { since: number }) | null;
  ready: Pair<boolean>;
  /** In a lobby: the side is ready, and its manager does not mean to be there. */
  leftTeam?: Pair<boolean>;
  pausesLeft: Pair<number>;
  /** The assistant runs the side for its absent manager. */
  delegated: Pair<boolean>;
  wantsRematch: Pair<boolean>;
  /** The last `ready` or `rematch` came from a manager with no seat or stream: a program, which cannot be seen to leave. */
  seatless?: Pair<boolean>;
  rematchId: string | null;
  /** In a lobby: how many of the journal's first entries the fixture's plans include already. */
  entriesInFixture?: number;
  /** Set if a fault in the engine ended the match, which the journal then does not give. */
  flaw: 'abandoned' | null;
}

export function kickOffWait({ terms, teams }: Fixture, now: number): ClockState['wait'] {
  return teams[1] && terms.readyMs !== null ? { kind: 'kick-off', side: null, since: now } : null;
}

export function firstClockState(fixture: Fixture): ClockState {
  return {
    status: 'lobby',
    anchor: { at: fixture.createdAt, moment: BEFORE_KICK_OFF, tick: 0, tickMs: fixture.terms.paceMs },
    wait: kickOffWait(fixture, fixture.createdAt),
    ready: [false, false],
    pausesLeft: [PAUSES, PAUSES],
    delegated: [false, false],
    wantsRematch: [false, false],
    rematchId: null,
    flaw: null,
  };
}

export function momentAt(anchor: Anchor, time: number): number {
  return anchor.moment + Math.floor((Math.max(0, time - anchor.at) * TICK_SECONDS) / anchor.tickMs);
}

export function timeOf(anchor: Anchor, moment: number): number {
  return anchor.at + Math.ceil(((moment - anchor.moment) * anchor.tickMs) / TICK_SECONDS);
}

/**
 * For a clock that starts. It starts less than one step of the grid later, so that its ticks end on the grid, and
 * matches share their wake-ups. At a fast pace that would be much of a tick, so it starts at once.
 */
export function onGrid(anchor: Anchor): Anchor {
  if (anchor.tickMs <= FAST_PACE_MS) return anchor;
  const tickEndsAt = timeOf(anchor, anchor.tick * TICK_SECONDS - 1);
  return { ...anchor, at: anchor.at + ceilTo(tickEndsAt, TICK_GRID_MS) - tickEndsAt };
}

export function withSide<T>(pair: Pair<T>, side: Side, value: T): Pair<T> {
  return indexOfSide(side) === 0 ? [value, pair[1]] : [pair[0], value];
}
