import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/league.ts';
import { ShareLink } from '../ui/ShareLink.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Loading } from '../ui/States.tsx';
import { CalendarLinks } from './CalendarLinks.tsx';
import { useMembership } from './membership.ts';
import { useLeague } from './scene.tsx';
import { hasBegun } from './season.ts';
import { WhenLoaded } from './WhenLoaded.tsx';

export function InviteLink(): ReactElement {
  const { league, inviteUrl, url, organising, mine } = useLeague();
  const open = league.status !== 'closed';
  // The invite follows the story, and the wrong link must not be copied meanwhile.
  if (!inviteUrl && open && (organising || mine)) return <Loading />;
  if (!inviteUrl || !open) return <ShareLink label={t('link.watch')} url={url} message={league.name} qr />;
  return (
    <ShareLink label={t('link.invite')} url={inviteUrl} message={t('link.message', { name: league.name })} qr primary />
  );
}

export function ShareSheet({ onClose }: { onClose: () => void }): ReactElement {
  const { league, inviteUrl, url } = useLeague();
  const open = inviteUrl && league.status !== 'closed';
  return (
    <Sheet title={t('share.title')} onClose={onClose}>
      {open && hasBegun(league) && <p>{t('share.late')}</p>}
      <InviteLink />
      {open && <ShareLink label={t('link.watch')} url={url} message={league.name} />}
    </Sheet>
  );
}

export function CalendarSheet({ onClose }: { onClose: () => void }): ReactElement {
  const { league, mine } = useLeague();
  const membership = useMembership();
  return (
    <Sheet title={t('calendar')} onClose={onClose}>
      <p>{t(mine ? 'calendar.own' : 'calendar.all')}</p>
      <WhenLoaded loaded={membership}>
        {({ calendarUrl }) => <CalendarLinks calendarUrl={calendarUrl} name={league.name} />}
      </WhenLoaded>
    </Sheet>
  );
}
