import type { Refusal } from '../../shared/engine/notices.ts';
import { indexOfSide, type Side } from '../../shared/engine/sides.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { Refused } from '../refusal.ts';
import type { Playback } from './playback.ts';
import { anchored, quickened, resume } from './referee.ts';
import type { Situation } from './situation.ts';
import { isTeamCommand, MATCH_OVER } from './stage.ts';
import { type Standing, withSide } from './standing.ts';

/** The minute under way has been played already, so a concession must wait for its end, but not at real time. */
const CONCEDED_TICK_MS = 1000;

function refuse({ code, message }: Refusal): never {
  throw new Refused(409, code, message);
}

function pause(situation: Situation, side: Side, now: number): Standing {
  const { status, wait, pausesLeft } = situation.standing;
  const left = pausesLeft[indexOfSide(side)];
  if (status !== 'live' || wait) refuse({ code: 'not-running', message: 'The clock is not running.' });
  if (left === 0) refuse({ code: 'no-pauses-left', message: 'You have used both your pauses.' });
  return {
    ...anchored(situation, now),
    wait: { kind: 'pause', side, since: now },
    pausesLeft: withSide(pausesLeft, side, left - 1),
  };
}

function offerRematch({ standing, fixture }: Situation, side: Side): Standing {
  if (standing.status !== 'finished') refuse({ code: 'not-over', message: 'Finish this match first.' });
  if (fixture.terms.occasion === 'competition')
    refuse({ code: 'no-rematch', message: 'Only a friendly has a rematch.' });
  return { ...standing, wantsRematch: withSide(standing.wantsRematch, side, true) };
}

/** The standing once a manager's command is accepted. Throws the reason if it is not. */
export function ruleOn(situation: Situation, side: Side, command: Command, now: number): Standing {
  const { standing, stage } = situation;
  if (command.type === 'rematch') return offerRematch(situation, side);
  if (standing.status === 'finished') refuse(MATCH_OVER);
  if (isTeamCommand(command)) {
    const refusal = stage.judge(side, command);
    if (refusal) refuse(refusal);
    return command.type === 'concede' && standing.status === 'live'
      ? quickened(situation, now, CONCEDED_TICK_MS)
      : standing;
  }
  switch (command.type) {
    case 'ready': {
      // One that arrives just after a break has run out is no mistake, and must not count for the next break.
      const awaited = standing.status === 'lobby' || standing.wait?.kind === 'break';
      return awaited ? { ...standing, ready: withSide(standing.ready, side, true) } : standing;
    }
    case 'pause':
      return pause(situation, side, now);
    case 'resume':
      if (standing.wait?.kind !== 'pause' || standing.wait.side !== side) {
        refuse({ code: 'not-your-pause', message: 'Only the side that paused the match can resume it early.' });
      }
      return resume(situation, stage as Playback, now);
  }
}
