import { decisionOf } from '../engine/amend.ts';
import { carryOut } from '../engine/commands.ts';
import { TICK_SECONDS } from '../engine/events.ts';
import { NOBODY } from '../engine/selection.ts';
import type { Entry } from '../engine/setup.ts';
import { indexOfSide } from '../engine/sides.ts';
import { leadOf, type Match, opponentOf, type Team } from '../engine/state.ts';
import { closeMinute, occasionOf, openMinute } from '../engine/step.ts';
import { canSubstitute, type Occasion } from '../engine/substitutions.ts';
import { forcedSubstitution } from './bench.ts';
import { closeRanks } from './close-ranks.ts';
import { decide, isTimeToLook, isWindow, type Sight } from './computer.ts';
import { followOrders } from './orders.ts';

function sightOf(match: Match, team: Team): Sight {
  const other = opponentOf(match, team);
  return {
    own: team,
    minute: match.minute,
    lead: leadOf(match, team),
    numbers: team.sheet.onPitch - other.sheet.onPitch,
    ours: team.tally,
    theirs: other.tally,
    usualMentality: team.usualMentality,
    maySetLevers: match.model.hasLevers && !team.leversOrdered,
  };
}

/** The manager's time to choose is up when the next minute starts. */
function makeForcedChange(match: Match, team: Team, occasion: Occasion): void {
  if (!decisionOf(team.selection, occasion)) return;
  const substitution = canSubstitute(team.selection, occasion) ? forcedSubstitution(team, match.tuning) : null;
  carryOut(
    match,
    team,
    substitution ? { type: 'substitute', ...substitution } : { type: 'play-on' },
    occasion,
    'assistant',
    null,
  );
}

function manage(match: Match, team: Team, occasion: Occasion): void {
  if (team.control === 'manager' || occasion.during === 'penalties') return;
  if (team.departedAt >= (match.tick - 1) * TICK_SECONDS && team.departedAt >= 0) {
    const change = closeRanks(team.selection);
    if (change) carryOut(match, team, { type: 'change', ...change }, occasion, 'assistant', null);
  }
  const { minute } = match;
  if (
    match.stirredAt !== match.tick - 1 &&
    occasion.during !== 'break' &&
    !isTimeToLook(minute) &&
    !isWindow(team.selection, minute, team.tally)
  )
    return;
  const command = decide(sightOf(match, team), occasion, match.tuning, team.control);
  if (command) carryOut(match, team, command, occasion, 'assistant', null);
}

function attendTo(match: Match, team: Team, occasion: Occasion): void {
  if (team.selection.orders.length > 0 && occasion.during !== 'penalties') followOrders(match, team, occasion);
  if (team.selection.undecided !== NOBODY) makeForcedChange(match, team, occasion);
}

/** Plays one tick: the journal's entries for it, standing orders, forced changes, the AI manager, then the football. */
export function playMinute(match: Match, entries: readonly Entry[]): void {
  if (match.phase === 'over') throw new Error('The match is over.');
  const occasion = occasionOf(match);
  openMinute(match);
  for (const { tick, side, id, command } of entries) {
    if (tick !== match.tick) continue;
    const team = match.teams[indexOfSide(side)];
    if (command.type === 'delegate') team.control = command.control;
    else carryOut(match, team, command, occasion, 'manager', id);
  }
  if (occasion.during !== 'lobby' && !isOver(match)) {
    attendTo(match, match.teams[0], occasion);
    attendTo(match, match.teams[1], occasion);
    manage(match, match.teams[0], occasion);
    manage(match, match.teams[1], occasion);
  }
  closeMinute(match);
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
