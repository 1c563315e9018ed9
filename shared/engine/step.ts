import { makeAutomaticChanges } from './automatic-changes.ts';
import { carryOut } from './commands.ts';
import { diceFor } from './dice.ts';
import { closeMinute, occasionOf, openMinute } from './minute.ts';
import type { Entry } from './setup.ts';
import { indexOfSide } from './sides.ts';
import type { Match } from './state.ts';

/** The engine's step function. Plays one tick: journal entries, standing orders, forced and AI changes, then play. */
export function playMinute(match: Match, entries: readonly Entry[]): void {
  if (match.phase === 'over') throw new Error('The match is over.');
  const dice = diceFor(match.key, match.tick);
  const occasion = occasionOf(match);
  openMinute(match);
  for (const { tick, side, id, command } of entries) {
    if (tick !== match.tick) continue;
    const team = match.teams[indexOfSide(side)];
    if (command.type === 'delegate') team.control = command.control;
    else carryOut(match, team, command, occasion, 'manager', id);
  }
  if (occasion.during !== 'lobby' && !isOver(match)) makeAutomaticChanges(match, occasion);
  closeMinute(match, dice);
}

function isOver(match: Match): boolean {
  return match.phase === 'over';
}

const NO_ENTRIES: readonly Entry[] = [];

/** Plays to the end, or until `untilTick` is the next to be played. */
export function playOut(
  match: Match,
  journal: readonly Entry[] = NO_ENTRIES,
  untilTick: number = Number.POSITIVE_INFINITY,
): Match {
  while (!isOver(match) && match.tick < untilTick) playMinute(match, journal);
  return match;
}
