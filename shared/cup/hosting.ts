import type { HostCommand } from '../protocol/cups.ts';
import { type Cup, entrantById, OutOfOrder } from './cup.ts';
import { draftMisfitOf } from './draft.ts';
import { reseat, withdraw } from './entries.ts';
import { misfitOf } from './formats.ts';
import { isBetweenRounds, openRound } from './timetable.ts';

const FURTHEST_START_MS = 90 * 86_400_000;

export function checkStartAt(startAt: number | null, now: number): number | null {
  if (startAt === null || (startAt > now && startAt <= now + FURTHEST_START_MS)) return startAt;
  throw new OutOfOrder('bad-time', 'Choose a time that is still to come, and within 90 days.');
}

/** Naming the round makes a second tap harmless, however short the round was. */
export function startRound(cup: Cup, round: number): Cup {
  if (isBetweenRounds(cup) && round === cup.round) return openRound(cup);
  if (cup.status === 'live' && round <= cup.round) return cup;
  throw new OutOfOrder('not-yet', 'That round is not the next to be played.');
}

function checkSize({ status, settings, entrants }: Cup, size: number): void {
  if (status !== 'lobby') throw new OutOfOrder('started', 'The draw has been made, so the size cannot change.');
  const misfit =
    size < entrants.length
      ? `${entrants.length} clubs have entered. Remove some first.`
      : (misfitOf({ ...settings, size }) ?? (settings.draft && draftMisfitOf(size)));
  if (misfit) throw new OutOfOrder('bad-size', misfit);
}

function handOver(cup: Cup, entrantId: string): Cup {
  const { managerId } = entrantById(cup, entrantId);
  if (managerId === null) throw new OutOfOrder('not-a-person', 'The computer cannot host. Choose a person.');
  return { ...cup, hostId: managerId };
}

function remove(cup: Cup, entrantId: string): Cup {
  const { managerId } = entrantById(cup, entrantId);
  const barred = managerId === null || managerId === cup.hostId ? cup.barred : [...cup.barred, managerId];
  return { ...withdraw(cup, entrantId), barred };
}

export function obey(cup: Cup, command: HostCommand, now: number): Cup {
  switch (command.type) {
    case 'start-round':
      return startRound(cup, command.round);
    case 'pause':
      if (cup.status === 'lobby') throw new OutOfOrder('not-started', 'The cup has not started.');
      return { ...cup, paused: true, startAt: null };
    case 'resume':
      return { ...cup, paused: false };
    case 'schedule':
      return { ...cup, paused: false, startAt: checkStartAt(command.startAt, now) };
    case 'configure': {
      const { type: _, ...changes } = command;
      if (changes.size !== undefined && changes.size !== cup.settings.size) checkSize(cup, changes.size);
      return { ...cup, settings: { ...cup.settings, ...changes } };
    }
    case 'play-out':
      return { ...cup, playOut: command.on };
    case 'remove':
      return remove(cup, command.entrant);
    case 'reseat':
      return reseat(cup, command.entrant, command.to);
    case 'hand-over':
      return handOver(cup, command.entrant);
    case 'cancel':
      return { ...cup, status: 'cancelled', roundOpen: false, startAt: null };
  }
}
