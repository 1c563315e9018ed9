import type { Cup } from '../../shared/cup/cup.ts';
import { involves } from '../../shared/cup/fixture.ts';
import type { Fixture } from '../matches/rules/fixture.ts';
import { type Notification, REMINDER_MS } from '../notifications/notification.ts';
import { notify } from '../notifications/queue.ts';
import type { JobHandler } from '../platform/jobs/jobs.ts';
import { findCup, readFixtures } from './read-cup.ts';
import { setTimeOf } from './write-cup.ts';

/** Reminds those who play at a cup's set time. That time may have been cleared since. */
export const cupReminderJob: JobHandler = async (trx, cupId) => {
  const cup = await findCup(trx, cupId);
  const at = cup && setTimeOf(cup);
  if (!cup || !at) return;
  const round = await readFixtures(trx, cupId, [cup.round, cup.round]);
  const plays = (entrant: string): boolean =>
    cup.status === 'lobby' || round.some((fixture) => fixture.away !== null && involves(fixture, entrant));
  const path = `/cup/${cupId}`;
  const reminder: Omit<Notification, 'to'> = {
    message: 'kick-off.cup',
    values: { competition: cup.settings.name, at },
    key: `${cupId} ${at}`,
    path,
    shownOn: [path],
    expiresAt: at,
    premise: { type: 'cup-time', cupId, at },
  };
  await notify(
    trx,
    cup.entrants.flatMap(({ id, managerId }) => (managerId && plays(id) ? { ...reminder, to: managerId } : [])),
  );
  return undefined;
};

/** A cup's match kicks off by itself soon after it is made. */
export function cupMatchNotifications({ id, managers, teams, terms, createdAt }: Fixture, cup: Cup): Notification[] {
  const path = `/match/${id}`;
  const call: Omit<Notification, 'to'> = {
    message: 'kick-off.now',
    values: { competition: cup.settings.name, home: teams[0].name, away: teams[1]?.name },
    key: id,
    path,
    shownOn: [path, `/cup/${terms.cupId}`],
    expiresAt: createdAt + REMINDER_MS,
    premise: { type: 'unfinished', matchId: id },
  };
  return managers.flatMap((manager) => (manager ? { ...call, to: manager.id } : []));
}
