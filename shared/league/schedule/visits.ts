import { DAY_MS } from '../../durations.ts';
import { entryOf, type League, setsThePace, withEntry, withNews } from '../organising/league.ts';
import { ORGANISER_AWAY_MS } from '../organising/limits.ts';
import { handOver } from '../organising/members.ts';
import { withPlayFrom } from './calendar.ts';

/** Only the organiser can end a break that has no end, so the role must not stay with one who has gone. */
function withOrganiserChecked(league: League, managerId: string | undefined, now: number): League {
  if (league.break?.until !== null || managerId === undefined) return league;
  const awayMs = now - league.break.organiserSeenAt;
  const seen = { ...league, break: { ...league.break, organiserSeenAt: now } };
  if (managerId === league.organiserId) return awayMs >= DAY_MS ? seen : league;
  const takesOver = awayMs >= ORGANISER_AWAY_MS && entryOf(league, managerId);
  return takesOver ? handOver(seen, { by: null, at: now }, managerId) : league;
}

/** Notes that someone has opened the league, which wakes it. Gives the same league if that is known already. */
export function visited(before: League, managerId: string | undefined, now: number): League {
  if (before.status === 'closed') return before;
  const own = entryOf(before, managerId);
  const isBack = own && (own.roundsUnseen > 0 || own.absent);
  const noted = isBack ? withEntry(before, own.id, { roundsUnseen: 0, absent: false }) : before;
  if (managerId !== undefined && !setsThePace(before, managerId)) return noted;
  const league = withOrganiserChecked(noted, managerId, now);
  if (league.roundsUnseen === 0) return league;
  const seen = { ...league, roundsUnseen: 0 };
  if (league.status !== 'asleep') return seen;
  const awake = withPlayFrom({ ...seen, status: 'running' }, league.times[league.round], now);
  return withNews(awake, { by: null, at: now }, { type: 'woke' });
}
