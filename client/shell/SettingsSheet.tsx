import { Bell, Smartphone } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/settings.ts';
import type { CarryLink, Profile } from '../connection/index.ts';
import { sendRepeatable } from '../hooks/lost-answer.ts';
import { shortcutsOn, soundOn, theme } from '../hooks/preferences.ts';
import { useAction } from '../hooks/requests.ts';
import { useStore } from '../hooks/store.ts';
import { LANGUAGES, ownNameOf, pickLanguage, shownLanguage } from '../languages/choice.ts';
import { Button } from '../ui/Button.tsx';
import { Crest } from '../ui/Crest.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { ShareLink } from '../ui/ShareLink.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Problem } from '../ui/States.tsx';
import { Switch } from '../ui/Switch.tsx';
import { becomeGuest, dugout, profile } from './guest.ts';
import { NameField, nameIn } from './NameField.tsx';

const THEMES = ['auto', 'light', 'dark'] as const;

function Carry(): ReactElement {
  const [link, setLink] = useState<CarryLink | null>(null);
  const { busy, problem, run } = useAction();
  if (link) {
    return (
      <>
        <ShareLink label={t('carry.link')} url={link.url} message={t('carry.share')} qr primary />
        <p className="note warn">{t('carry.warning', { minutes: Math.round(link.expiresInMs / 60_000) })}</p>
      </>
    );
  }
  return (
    <>
      <Button
        icon={Smartphone}
        disabled={busy}
        onClick={() => run(async () => setLink(await sendRepeatable(() => dugout.createCarryLink())))}
      >
        {t('carry.start')}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}

function OwnClub({ me }: { me: Profile }): ReactElement {
  return (
    <div className="own-club">
      <Crest club={me.club} size={56} />
      <div>
        <p className="headline">{me.club.name}</p>
        <p className="soft" aria-live="polite">
          {t('managedBy', { name: me.name })}
        </p>
      </div>
    </div>
  );
}

function LanguageChoice(): ReactElement {
  const [failed, setFailed] = useState(false);
  const options = LANGUAGES.map((value) => ({ value, label: <span lang={value}>{ownNameOf(value)}</span> }));
  function pick(language: string): void {
    setFailed(false);
    pickLanguage(language).catch(() => setFailed(true));
  }
  return (
    <>
      <Segmented label={t('language')} options={options} value={useStore(shownLanguage)} onChange={pick} />
      <Problem>{failed ? t('language.failed') : null}</Problem>
    </>
  );
}

export function SettingsSheet({ onClose, onOpenApp }: { onClose: () => void; onOpenApp: () => void }): ReactElement {
  const me = useStore(profile);
  const { busy, problem, run } = useAction();
  return (
    <Sheet title={t('title')} onClose={onClose}>
      {me && <OwnClub me={me} />}
      <form
        className="with-button"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => becomeGuest(nameIn(event.currentTarget)));
        }}
      >
        <NameField />
        <Button type="submit" disabled={busy}>
          {t('save')}
        </Button>
      </form>
      <Problem>{problem}</Problem>
      <LanguageChoice />
      <Segmented
        label={t('theme')}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        value={useStore(theme)}
        onChange={theme.set}
      />
      <div>
        <Switch checked={useStore(soundOn)} onChange={soundOn.set}>
          {t('sound')}
        </Switch>
        <Switch checked={useStore(shortcutsOn)} onChange={shortcutsOn.set}>
          {t('shortcuts')}
        </Switch>
      </div>
      <Button icon={Bell} aria-haspopup="dialog" onClick={onOpenApp}>
        {t('app')}
      </Button>
      {me && <Carry />}
      <Link href={me ? '/club/account' : '/club/sign-in'} className="button plain" onClick={onClose}>
        {t(me ? 'account' : 'signIn')}
      </Link>
    </Sheet>
  );
}
