import { DAY_MS } from '../durations.ts';
import { RefusalError, refusal, refuse } from '../languages/refusal.ts';
import type { HostCommand } from '../protocol/cups.ts';
import { type Cup, entrantById } from './cup.ts';
import { draftMisfitOf } from './draft.ts';
import { type Progress, reseat, withdraw } from './entries.ts';
import { misfitOf } from './formats.ts';
import { cancel } from './leaving.ts';
import { type Actor, logged } from './log.ts';
import { dueAt, isBetweenRounds, openRound } from './timetable.ts';

const FURTHEST_START_MS = 90 * DAY_MS;

export function checkStartAt(startAt: number | null, now: number): number | null {
  if (startAt === null || (startAt > now && startAt <= now + FURTHEST_START_MS)) return startAt;
  throw refuse('bad-time');
}

/** Naming the round makes a second tap harmless, however short the round was. */
export function startRound(cup: Cup, actor: Actor, round: number): Cup {
  if (isBetweenRounds(cup) && round === cup.round)
    return logged(openRound(cup), actor, { type: 'round-started', round });
  if (cup.status === 'live' && round <= cup.round) return cup;
  throw refuse('not-yet.round');
}

function checkSize({ status, settings, entrants }: Cup, size: number): void {
  if (status !== 'lobby') throw refuse('started.resize');
  const misfit =
    size < entrants.length
      ? refusal('bad-size.entered', { count: entrants.length })
      : (misfitOf({ ...settings, size }) ?? (settings.draft && draftMisfitOf(size)));
  if (misfit) throw new RefusalError(misfit);
}

function configure(cup: Cup, actor: Actor, { type: _, ...asked }: HostCommand & { type: 'configure' }): Cup {
  const changes = Object.entries(asked).filter(([name, value]) => value !== cup.settings[name as keyof typeof asked]);
  if (changes.length === 0) return cup;
  const settings: typeof asked = Object.fromEntries(changes);
  if (settings.size !== undefined) checkSize(cup, settings.size);
  return logged({ ...cup, settings: { ...cup.settings, ...settings } }, actor, { type: 'configured', settings });
}

function setPaused(cup: Cup, actor: Actor, paused: boolean): Cup {
  return paused === cup.paused ? cup : logged({ ...cup, paused }, actor, { type: paused ? 'paused' : 'resumed' });
}

/** A pause outlasts a new time. A round that only its time was holding back is paused when that time is cleared. */
function schedule(cup: Cup, actor: Actor, startAt: number | null): Cup {
  if (startAt === cup.startAt) return cup;
  const timed = logged({ ...cup, startAt: checkStartAt(startAt, actor.at) }, actor, { type: 'scheduled', startAt });
  return startAt === null && isBetweenRounds(timed) && dueAt(timed) !== null ? setPaused(timed, actor, true) : timed;
}

function handOver(cup: Cup, actor: Actor, entrant: string): Cup {
  const { managerId } = entrantById(cup, entrant);
  if (managerId === null) throw refuse('not-a-person');
  return managerId === cup.hostId ? cup : logged({ ...cup, hostId: managerId }, actor, { type: 'new-host', managerId });
}

/** A host who removes their own club stays host, and may enter again. */
function remove(cup: Cup, actor: Actor, entrant: string): Cup {
  const { managerId } = entrantById(cup, entrant);
  if (managerId === null) return cup;
  const without = withdraw(cup, entrant);
  if (managerId === cup.hostId) return logged(without, actor, { type: 'left', managerId, entrant });
  return logged({ ...without, barred: [...cup.barred, managerId] }, actor, { type: 'removed', managerId, entrant });
}

/** A command that changes nothing is not logged, so it can be sent again. */
export function applyHostCommand(cup: Cup, command: HostCommand, actor: Actor, progress: Progress): Cup {
  switch (command.type) {
    case 'start-round':
      return startRound(cup, actor, command.round);
    case 'pause':
      if (cup.status === 'lobby') throw refuse('not-started.cup');
      return setPaused(cup, actor, true);
    case 'resume':
      return setPaused(cup, actor, false);
    case 'schedule':
      return schedule(cup, actor, command.startAt);
    case 'configure':
      return configure(cup, actor, command);
    case 'play-out':
      return command.on === cup.playOut ? cup : logged({ ...cup, playOut: command.on }, actor, command);
    case 'remove':
      return remove(cup, actor, command.entrant);
    case 'reseat':
      return reseat(cup, progress, actor, command.entrant, command.to);
    case 'hand-over':
      return handOver(cup, actor, command.entrant);
    case 'cancel':
      return cancel(cup, actor, 'host');
  }
}
