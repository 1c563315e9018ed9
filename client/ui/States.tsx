import type { ReactElement, ReactNode } from 'react';
import { t } from '../../shared/languages/en/controls.ts';
import { Button } from './Button.tsx';
import { BallMark } from './Marks.tsx';
import './states.css';

export function Loading({ children = t('loading') }: { children?: string }): ReactElement {
  return (
    <div className="loading" role="status">
      <span aria-hidden>
        <BallMark />
      </span>
      <p className="eyebrow">{children}</p>
    </div>
  );
}

/** A list with nothing in it yet. */
export function Empty({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="empty">
      <svg viewBox="0 0 96 44" width="96" aria-hidden="true">
        <path d="M24 4v38M36 4v38M48 4v38M60 4v38M72 4v38M12 14h72M12 24h72M12 34h72" opacity="0.35" />
        <path d="M0 42h96M12 42V4h72v38" strokeWidth="3" />
      </svg>
      <b>{title}</b>
      <div className="soft">{children}</div>
    </div>
  );
}

/** Why what the person just tried did not work. */
export function Problem({ children }: { children: ReactNode }): ReactElement | null {
  return children ? (
    <p className="note bad" role="alert">
      {children}
    </p>
  ) : null;
}

/** Why a part of a screen has nothing to show. */
export function LoadProblem({ error, retry }: { error: Error; retry: () => void }): ReactElement {
  return (
    <div className="stack">
      <Problem>{error.message}</Problem>
      <Button onClick={retry}>{t('retry')}</Button>
    </div>
  );
}
