import { MINUTE_MS } from '../../../shared/durations.ts';
import { entryById, type League } from '../../../shared/league/organising/league.ts';
import { isAwaited, kickOffTimeFor } from '../../../shared/league/schedule/awaited.ts';
import { type Notification, REMINDER_MS } from '../../notifications/notification.ts';
import { notify } from '../../notifications/queue.ts';
import type { JobHandler } from '../../platform/jobs/jobs.ts';
import { cancelJob, type JobName, scheduleJob } from '../../platform/jobs/schedule.ts';
import type { Store } from '../../platform/store/tables.ts';
import { findLeague } from './read-league.ts';

/** One for each of a round's kick-off times. It finds its managers when it runs, since they may subscribe meanwhile. */
export const LEAGUE_REMINDER_JOB = 'league-reminder';

function kickOffTimes(league: League): number[] {
  return [...new Set(league.pairings.flatMap((pairing) => kickOffTimeFor(league, pairing) ?? []))];
}

/** Moves the reminders with the kick-offs. */
export async function scheduleReminders(
  trx: Store,
  id: string,
  [before, after]: [League, League],
  now: number,
): Promise<void> {
  const [earlier, present] = [kickOffTimes(before), kickOffTimes(after)];
  const jobFor = (at: number): JobName => ({ kind: LEAGUE_REMINDER_JOB, subject: `${id} ${at}` });
  for (const at of earlier) if (!present.includes(at)) await cancelJob(trx, jobFor(at));
  // Rounds that follow each other on one night share the first one's reminder.
  const leastNoticeMs = before.round === after.round ? MINUTE_MS : REMINDER_MS;
  for (const at of present) {
    if (!earlier.includes(at) && at - now >= leastNoticeMs) await scheduleJob(trx, jobFor(at), at - REMINDER_MS);
  }
}

function remindersFor(leagueId: string, league: League, at: number): Notification[] {
  const { season, round, settings } = league;
  const path = `/league/${leagueId}`;
  const due = league.pairings.filter((pairing) => kickOffTimeFor(league, pairing) === at);
  return due.flatMap((pairing) => {
    const entries = [entryById(league, pairing.home), entryById(league, pairing.away)];
    const [home, away] = entries.map(({ identity }) => identity.name);
    const reminder: Omit<Notification, 'to'> = {
      message: 'kick-off.league',
      values: { competition: settings.name, home, away, at },
      key: `${leagueId} ${at}`,
      path,
      shownOn: [path],
      expiresAt: at,
      premise: { type: 'awaited', leagueId, season, round, kickOffAt: at },
    };
    return entries.flatMap(({ id, managerId }) =>
      managerId && isAwaited(league, id) ? { ...reminder, to: managerId } : [],
    );
  });
}

export const leagueReminderJob: JobHandler = async (trx, subject) => {
  const [id, at] = subject.split(' ');
  const league = await findLeague(trx, id);
  if (league) await notify(trx, remindersFor(id, league, Number(at)));
  return undefined;
};
