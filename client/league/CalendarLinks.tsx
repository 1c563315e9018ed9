import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/league.ts';
import { currentLanguage } from '../../shared/languages/language.ts';
import { ShareLink } from '../ui/ShareLink.tsx';

/** The two ways to subscribe to a league's feed. */
export function CalendarLinks({ calendarUrl, name }: { calendarUrl: string; name: string }): ReactElement {
  const url = new URL(calendarUrl);
  url.searchParams.set('lang', currentLanguage());
  return (
    <>
      <a className="button primary" href={url.href.replace(/^https?/, 'webcal')}>
        {t('calendar.subscribe')}
      </a>
      <ShareLink label={t('calendar.address')} url={url.href} message={name} />
    </>
  );
}
