import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/league.ts';
import { currentLanguage } from '../../shared/languages/language.ts';
import { ShareLink } from '../ui/ShareLink.tsx';

/** The ways to take a league's feed. A calendar service cannot reach a home network, so one of them is a file. */
export function CalendarLinks({ calendarUrl, name }: { calendarUrl: string; name: string }): ReactElement {
  const url = new URL(calendarUrl);
  url.searchParams.set('lang', currentLanguage());
  return (
    <>
      <a className="button primary" href={url.href.replace(/^https?/, 'webcal')}>
        {t('calendar.subscribe')}
      </a>
      <ShareLink label={t('calendar.address')} url={url.href} message={name} />
      <p className="soft">{t('calendar.unreachable')}</p>
      <a className="button plain" href={url.pathname + url.search} download={`${name}.ics`}>
        {t('calendar.save')}
      </a>
    </>
  );
}
