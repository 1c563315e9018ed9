import type { Side } from '../engine/sides.ts';
import type { Play, Programme } from '../view/record.ts';
import type { Status } from './choices.ts';
import { decodePlay } from './play-code.ts';
import type { MatchFacts, SideFacts, Wait } from './room.ts';

export interface SideState extends SideFacts {
  score: number;
}

/** The room's synchronised state, as a client reads it. An empty string stands for "none". */
export interface RoomState {
  status: Status;
  period: number;
  minute: number;
  added: number;
  /** The latest play runs from just after the moment `after`, up to `moment`. */
  after: number;
  moment: number;
  /** That play, as `decodePlay` reads it. */
  play: string;
  home: SideState;
  away: SideState;
  tickMs: number;
  wait: Wait['kind'] | '';
  waitSide: Side | '';
  waitEndsAt: number;
  spectators: number;
  rematchId: string;
  rewound: boolean;
}

export function latestPlayIn({ play, after, moment }: RoomState, { teams }: Programme): Play {
  return decodePlay(play, after, moment, teams);
}

function sideFactsIn({ ready, present, inCharge, pausesLeft, wantsRematch }: SideState): SideFacts {
  return { ready, present, inCharge, pausesLeft, wantsRematch };
}

export function factsIn(state: RoomState): MatchFacts {
  return {
    status: state.status,
    tickMs: state.tickMs,
    wait: state.wait ? { kind: state.wait, side: state.waitSide || null, endsAt: state.waitEndsAt } : null,
    sides: [sideFactsIn(state.home), sideFactsIn(state.away)],
    spectators: state.spectators,
    rematchId: state.rematchId || null,
    rewound: state.rewound,
  };
}
