import { Settings } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '../../shared/languages/en/shell.ts';
import { useStore } from '../hooks/store.ts';
import { lazy } from '../languages/lazy.ts';
import { Crest } from '../ui/Crest.tsx';
import { DeferredSheet } from '../ui/Deferred.tsx';
import { profile } from './guest.ts';
import { SettingsSheet } from './SettingsSheet.tsx';

const AppSheet = lazy(async () => ({ default: (await import('../app/AppSheet.tsx')).AppSheet }));

const SECTIONS = [
  { href: '/', name: 'play' },
  { href: '/leagues', name: 'leagues' },
  { href: '/cups', name: 'cups' },
  { href: '/club', name: 'club' },
  { href: '/matches', name: 'matches' },
  { href: '/squads', name: 'squads' },
] as const;

export function TopBar(): ReactElement {
  const [path] = useLocation();
  const me = useStore(profile);
  const [sheet, setSheet] = useState<'settings' | 'app' | null>(null);
  const close = (): void => setSheet(null);
  return (
    <>
      <header className="top-bar stage">
        <Link href="/" className="wordmark headline">
          <img src="/icon.svg" alt="" width="26" height="26" />
          Dugout
        </Link>
        <nav aria-label={t('sections')}>
          {SECTIONS.map(({ href, name }) => (
            <Link
              key={href}
              href={href}
              aria-current={href === path || path.startsWith(`${href}/`) ? 'page' : undefined}
            >
              {t(`section.${name}`)}
            </Link>
          ))}
        </nav>
        <button type="button" className="own-badge" onClick={() => setSheet('settings')}>
          {me && <span className="clip">{me.name}</span>}
          {me ? <Crest club={me.club} size={28} /> : <Settings size={20} aria-hidden />}
          <span className="visually-hidden">{t('settings')}</span>
        </button>
      </header>
      {sheet === 'settings' && <SettingsSheet onClose={close} onOpenApp={() => setSheet('app')} />}
      {sheet === 'app' && (
        <DeferredSheet onClose={close}>
          <AppSheet onClose={close} />
        </DeferredSheet>
      )}
    </>
  );
}
