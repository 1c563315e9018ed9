import { type SchemaType, schema, t } from '@colyseus/schema';
import type { MatchFacts } from '../../shared/protocol/room.ts';
import { clockAt } from '../../shared/view/clock.ts';
import { type MatchRecord, type Play, playBetween } from '../../shared/view/record.ts';
import { scoreOf } from '../../shared/view/score.ts';

const SideState = schema(
  {
    score: t.uint16(),
    ready: t.boolean(),
    present: t.boolean(),
    inCharge: t.string(),
    pausesLeft: t.uint8(),
    wantsRematch: t.boolean(),
  },
  'Side',
);

/** Clients read this as `RoomState`. It holds only the latest play, so it stays small however long the match. */
export const MatchState = schema(
  {
    status: t.string(),
    period: t.uint8(),
    minute: t.uint8(),
    added: t.uint8(),
    after: t.int16(),
    moment: t.int16(),
    events: t.array('string'),
    sequences: t.array('uint32'),
    fitness: t.array('uint32'),
    home: SideState,
    away: SideState,
    tickMs: t.uint16(),
    wait: t.string(),
    waitSide: t.string(),
    waitEndsAt: t.float64(),
    spectators: t.uint32(),
    rematchId: t.string(),
    rewound: t.boolean(),
  },
  'Match',
);
export type MatchState = SchemaType<typeof MatchState>;

/** The schema's arrays have a history of faults in shift and splice, so only `clear` and `push` are used. */
function refill<T>(array: { length: number; clear(): void; push(...items: T[]): number }, items: T[]): void {
  if (array.length > 0) array.clear();
  if (items.length > 0) array.push(...items);
}

function showPosition(state: MatchState, record: MatchRecord): void {
  const { period, minute, added } = clockAt(record);
  state.assign({ period, minute, added, moment: record.moment });
  [state.home.score, state.away.score] = scoreOf(record.events);
}

export function createMatchState(record: MatchRecord): MatchState {
  const state = new MatchState();
  showPosition(state, record);
  state.after = record.moment;
  return state;
}

/** Moves the state on to the record's moment, and gives the play in between. */
export function showPlay(state: MatchState, record: MatchRecord): Play {
  const play = playBetween(record, state.moment, record.moment);
  if (record.moment === state.moment) return play;
  state.after = state.moment;
  refill(
    state.events,
    play.events.map((event) => JSON.stringify(event)),
  );
  refill(state.sequences, play.sequences);
  refill(state.fitness, play.fitness);
  showPosition(state, record);
  return play;
}

export function showFacts(state: MatchState, { sides, wait, rematchId, ...plain }: MatchFacts): void {
  state.assign(plain);
  state.home.assign(sides[0]);
  state.away.assign(sides[1]);
  state.wait = wait?.kind ?? '';
  state.waitSide = wait?.side ?? '';
  state.waitEndsAt = wait?.endsAt ?? 0;
  state.rematchId = rematchId ?? '';
}
