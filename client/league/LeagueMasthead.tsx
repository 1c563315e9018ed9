import { CalendarPlus, Share2, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '../../shared/languages/en/league.ts';
import { t as inboxWords } from '../../shared/languages/en/league-inbox.ts';
import { Trophy } from '../competition/Trophy.tsx';
import { lazy } from '../languages/lazy.ts';
import { Button } from '../ui/Button.tsx';
import { DeferredSheet } from '../ui/Deferred.tsx';
import { useInbox } from './inbox/inbox.tsx';
import { CalendarSheet, ShareSheet } from './Links.tsx';
import { useLeague } from './scene.tsx';
import { describeSchedule } from './schedule-words.ts';
import { hasBegun } from './season.ts';
import { stageOfLeague } from './wording.ts';

const OrganiserSheet = lazy(async () => ({ default: (await import('./organiser/OrganiserSheet.tsx')).OrganiserSheet }));

function Sections(): ReactElement {
  const { path, mine, pathOf } = useLeague();
  const [here] = useLocation();
  const { trades, notices } = useInbox();
  const count = trades.length + notices.length;
  const sections = [
    { name: 'home', href: path },
    { name: 'fixtures', href: `${path}/fixtures` },
    ...(mine ? ([{ name: 'club', href: pathOf('club', mine.id) }] as const) : []),
    { name: 'market', href: `${path}/market` },
    { name: 'news', href: `${path}/news` },
    { name: 'history', href: `${path}/history` },
  ] as const;
  const isHere = (href: string): boolean => href === here || (href !== path && here.startsWith(`${href}/`));
  return (
    <nav className="league-sections stage" aria-label={t('sections')}>
      {sections.map(({ name, href }) => (
        <Link
          key={name}
          href={name === 'market' && trades.length > 0 ? `${href}/offers` : href}
          aria-current={isHere(href) ? 'page' : undefined}
        >
          {t(`section.${name}`)}
          {name === 'market' && count > 0 && (
            <span className="section-badge" role="img" aria-label={inboxWords('count', { count })}>
              {count}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

export function LeagueMasthead(): ReactElement {
  const { league, organising } = useLeague();
  const [sheet, setSheet] = useState<'organiser' | 'share' | 'calendar' | null>(null);
  const close = (): void => setSheet(null);
  const { settings, status } = league;
  const inCharge = organising && status !== 'closed';
  const hasCalendar = hasBegun(league) && status !== 'closed' && settings.schedule.type !== 'ready';
  return (
    <>
      <header className="competition-masthead league-masthead stage" data-status={status}>
        <Trophy />
        <div>
          <p className="eyebrow">{stageOfLeague(league)}</p>
          <h1>{league.name}</h1>
        </div>
        <p className="soft">{describeSchedule(settings.schedule)}</p>
        <div className="row">
          {inCharge && (
            <Button size="small" icon={SlidersHorizontal} aria-haspopup="dialog" onClick={() => setSheet('organiser')}>
              <span>{t('organise')}</span>
            </Button>
          )}
          {hasCalendar && (
            <Button size="small" icon={CalendarPlus} aria-haspopup="dialog" onClick={() => setSheet('calendar')}>
              <span>{t('calendar')}</span>
            </Button>
          )}
          <Button size="small" icon={Share2} aria-haspopup="dialog" onClick={() => setSheet('share')}>
            <span>{t('share')}</span>
          </Button>
        </div>
      </header>
      {hasBegun(league) && <Sections />}
      {sheet === 'organiser' && inCharge && (
        <DeferredSheet onClose={close}>
          <OrganiserSheet onClose={close} />
        </DeferredSheet>
      )}
      {sheet === 'calendar' && <CalendarSheet onClose={close} />}
      {sheet === 'share' && <ShareSheet onClose={close} />}
    </>
  );
}
