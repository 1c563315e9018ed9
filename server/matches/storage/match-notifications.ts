import { DAY_MS } from '../../../shared/durations.ts';
import { type Notification, REMINDER_MS } from '../../notifications/notification.ts';
import type { ClockState } from '../rules/clock-state.ts';
import type { Fixture } from '../rules/fixture.ts';
import type { MatchState } from '../rules/match-state.ts';

/** For the manager whose opponent has just become ready in the lobby. */
export function readyNotifications(
  { fixture, clock: before }: MatchState,
  after: ClockState,
  now: number,
): Notification[] {
  const ready = after.ready[0] ? 0 : 1;
  const awaited = fixture.managers[1 - ready];
  const opponent = fixture.managers[ready];
  if (after.ready[0] === after.ready[1] || before.ready[ready]) return [];
  if (!awaited || !opponent) return [];
  const hasLeftTeam = after.leftTeam?.[ready];
  const path = `/match/${fixture.id}`;
  return [
    {
      to: awaited.id,
      message: hasLeftTeam ? 'ready.left-team' : 'ready.lobby',
      values: { name: opponent.name },
      key: fixture.id,
      path,
      shownOn: [path],
      expiresAt: now + (hasLeftTeam ? DAY_MS : REMINDER_MS),
      premise: { type: 'not-ready', matchId: fixture.id },
    },
  ];
}

/** For managers who were not there at the whistle. It names no score, and leads to highlights that do not either. */
export function resultNotifications({ id, teams, terms }: Fixture, managerIds: string[], now: number): Notification[] {
  const competition = terms.leagueId ? [`/league/${terms.leagueId}`] : terms.cupId ? [`/cup/${terms.cupId}`] : [];
  return managerIds.map((to) => ({
    to,
    message: 'result.missed',
    values: { home: teams[0].name, away: teams[1]?.name },
    key: id,
    path: `/highlights/${id}`,
    shownOn: [`/match/${id}`, ...competition],
    expiresAt: now + DAY_MS,
    premise: { type: 'unseen-result', matchId: id },
  }));
}
