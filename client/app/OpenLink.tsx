import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../shared/languages/en/install.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';

/** An installed app has no address bar, and an iPhone opens every link in the browser instead. */
export function OpenLink({ onOpen }: { onOpen?: () => void }): ReactElement {
  const [, navigate] = useLocation();
  const [isForeign, setIsForeign] = useState(false);

  function open(form: HTMLFormElement): void {
    // The share menu puts a sentence before the link.
    const words = String(new FormData(form).get('link')).split(/\s+/);
    const link = words.find((word) => word.startsWith(`${location.origin}/`));
    setIsForeign(!link);
    if (!link) return;
    navigate(link.slice(location.origin.length).replace(/^[/\\]+/, '/'));
    onOpen?.();
  }

  return (
    <>
      <form
        className="with-button"
        onSubmit={(event) => {
          event.preventDefault();
          open(event.currentTarget);
        }}
      >
        <label className="field">
          <span className="eyebrow">{t('link')}</span>
          <input name="link" inputMode="url" autoComplete="off" autoCapitalize="none" spellCheck={false} required />
        </label>
        <Button type="submit">{t('link.open')}</Button>
      </form>
      <Problem>{isForeign && t('link.foreign', { address: location.origin })}</Problem>
    </>
  );
}
