import { clamp } from './contest.ts';
import type { Dice } from './dice.ts';
import { setSelection } from './eleven.ts';
import { LAST_SECOND } from './events.ts';
import { markFitness } from './fatigue.ts';
import { withGoalFilled } from './goalkeeper.ts';
import { logAddedTime, logShape, logWhistle } from './log.ts';
import { lastMinuteOf, SHOOTOUT_PERIOD } from './periods.ts';
import { playSequences } from './play/sequences.ts';
import { refreshMatchups } from './refresh-matchups.ts';
import { endMatch, giveUp, isTooFew } from './result.ts';
import { copySelection, goalIsEmpty, NOBODY } from './selection.ts';
import { takeShootoutKick } from './shootout.ts';
import { leadOf, type Match, type Team } from './state.ts';
import { canSubstitute, type Occasion } from './substitutions.ts';

/** How the laws see a command that applies at the next tick. */
export function occasionOf({ tick, phase, period }: Match): Occasion {
  const next = phase === 'break' ? period + 1 : period;
  const during =
    tick === 0
      ? 'lobby'
      : phase === 'over'
        ? 'over'
        : phase === 'shootout' || next === SHOOTOUT_PERIOD
          ? 'penalties'
          : phase;
  return { tick, during, extraTime: next > 2 };
}

function startPeriod(match: Match): void {
  match.period++;
  match.phase = match.period === SHOOTOUT_PERIOD ? 'shootout' : 'play';
  match.minute = Math.min(lastMinuteOf(match.period - 1) + 1, lastMinuteOf(match.period));
  match.added = 0;
  match.lostMinutes = 0;
  match.announced = 0;
  match.restart = 'keep';
  match.restartSide = match.period % 2 === 0 ? 1 : 0;
  if (match.period === 2) for (const team of match.teams) team.load -= match.tuning.fatigue.breakMinutes;
  logWhistle(match, 'period-start');
}

/** The first half of a tick: the clock moves on, so that the changes which come next belong to the new minute. */
export function openMinute(match: Match): void {
  match.second = 0;
  match.earlierEvents = match.events.length;
  if (match.phase === 'break') startPeriod(match);
  else if (match.minute < lastMinuteOf(match.period)) match.minute++;
  else if (match.phase === 'play') match.added++;
  if (match.tick === 0) logWhistle(match, 'period-start');
}

/** Whatever was left unanswered now stands, except that someone has to go in goal. */
function takePositions(match: Match, team: Team): void {
  if (team.selection.undecided !== NOBODY) {
    team.selection = copySelection(team.selection);
    team.selection.undecided = NOBODY;
  }
  const standIn = goalIsEmpty(team.selection);
  if (standIn) setSelection(match, team, withGoalFilled(team.selection));
  if (standIn || match.tick === 0) logShape(match, team);
}

function forfeit(match: Match, mayStillReplace: boolean): boolean {
  for (const team of match.teams) {
    if (!isTooFew(team, false)) continue;
    if (
      mayStillReplace &&
      !isTooFew(
        team,
        canSubstitute(team.selection, { tick: match.tick + 1, during: 'play', extraTime: match.period > 2 }),
      )
    )
      continue;
    giveUp(match, team, 'forfeited');
    return true;
  }
  return false;
}

function endPeriod(match: Match): void {
  const [home, away] = match.teams;
  const deciding = match.period === 2 || match.period === 4;
  const lead = match.setup.knockout ? leadOf(match, home) : home.goals - away.goals;
  if (deciding && (lead !== 0 || !match.setup.knockout)) {
    endMatch(match, lead > 0 ? home : lead < 0 ? away : null);
    return;
  }
  logWhistle(match, 'break');
  match.phase = 'break';
}

/** Time is added for what happened in the period, and always for a penalty to be taken. */
function keepTime(match: Match): void {
  if (match.minute < lastMinuteOf(match.period)) return;
  if (match.added === 0) {
    const { periods, most } = match.tuning.stoppage;
    match.announced = clamp(Math.round(periods[match.period - 1] + match.lostMinutes), 0, most) | 0;
    if (match.announced > 0) logAddedTime(match, match.announced);
  }
  if (match.added >= match.announced && match.restart !== 'penalty') endPeriod(match);
}

function playOn(match: Match, dice: Dice): void {
  const home = match.teams[0];
  const away = match.teams[1];
  if (match.stirredAt === match.tick - 1) {
    takePositions(match, home);
    takePositions(match, away);
    if (forfeit(match, false)) return;
  }
  refreshMatchups(match);
  if (match.phase === 'shootout') {
    takeShootoutKick(match, dice);
    return;
  }
  playSequences(match, dice);
  home.load += home.matchup.intensity;
  away.load += away.matchup.intensity;
  match.second = LAST_SECOND;
  markFitness(match);
  if (match.stirredAt !== match.tick || !forfeit(match, true)) keepTime(match);
}

/** The second half of a tick: the minute is played, unless a side has just conceded. */
export function closeMinute(match: Match, dice: Dice): void {
  if (match.phase !== 'over') playOn(match, dice);
  match.tick++;
}
