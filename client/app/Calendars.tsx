import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/notifications.ts';
import { useLoaded } from '../hooks/requests.ts';
import { CalendarLinks } from '../league/CalendarLinks.tsx';
import { dugout } from '../shell/guest.ts';
import { LoadProblem } from '../ui/States.tsx';

async function loadCalendars(): Promise<{ id: string; name: string; calendarUrl: string }[]> {
  const { leagues } = await dugout.call('GET /api/me/leagues');
  const open = leagues.filter(({ status, club }) => status !== 'closed' && club !== null);
  return Promise.all(
    open.map(async ({ id, name }) => ({ ...(await dugout.call('GET /api/leagues/:id/me', { id })), id, name })),
  );
}

/** The feeds of the manager's leagues, for a device that can have no notifications. */
export function Calendars(): ReactElement {
  const { data: calendars, error, reload } = useLoaded(loadCalendars);
  return (
    <section className="stack">
      <h3>{t('calendar.title')}</h3>
      {calendars && <p>{t(calendars.length > 0 ? 'calendar.text' : 'calendar.none')}</p>}
      {calendars?.map(({ id, name, calendarUrl }) => (
        <details key={id} className="app-calendar" open={calendars.length === 1}>
          <summary>{name}</summary>
          <div className="stack">
            <CalendarLinks calendarUrl={calendarUrl} name={name} />
          </div>
        </details>
      ))}
      {error && <LoadProblem error={error} retry={reload} />}
    </section>
  );
}
