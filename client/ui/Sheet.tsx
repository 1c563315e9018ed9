import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { t } from '../../shared/languages/en/controls.ts';
import { IconButton } from './Button.tsx';
import { Toasts } from './Toasts.tsx';
import './sheet.css';

interface SheetProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, wide, children }: SheetProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before it leaves the page is what hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={wide ? 'sheet wide' : 'sheet'}
      aria-labelledby={titleId}
      // It may be opened from within a live region, such as a chat's log, which would read all of it out.
      aria-live="off"
      onCancel={(event) => event.target === ref.current && onClose()}
      onPointerDown={(event) => event.target === ref.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </header>
      <div className="sheet-body stack">{children}</div>
      <Toasts sheet={ref} />
    </dialog>
  );
}
