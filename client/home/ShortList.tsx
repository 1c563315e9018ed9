import { type ReactElement, useEffect, useRef, useState } from 'react';
import { t } from '../../shared/languages/en/dashboard.ts';
import { Button } from '../ui/Button.tsx';

interface ShortListProps {
  className: string;
  /** How many are shown until the viewer asks for the rest. */
  shown: number;
  /** List items. */
  children: ReactElement[];
}

export function ShortList({ className, shown, children }: ShortListProps): ReactElement {
  const [whole, setWhole] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  // One more item takes no more room than the button would.
  const hidden = whole || children.length <= shown + 1 ? 0 : children.length - shown;
  // The button that had the focus has gone.
  useEffect(() => {
    const first = whole ? list.current?.children[shown] : null;
    (first?.querySelector<HTMLElement>('a, button') ?? (first && list.current))?.focus({ preventScroll: true });
  }, [whole, shown]);
  return (
    <>
      <ul ref={list} className={className} tabIndex={-1}>
        {hidden > 0 ? children.slice(0, shown) : children}
      </ul>
      {hidden > 0 && (
        <Button tone="quiet" size="small" onClick={() => setWhole(true)}>
          {t('more', { count: hidden })}
        </Button>
      )}
    </>
  );
}
