import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/install.ts';
import { rich } from '../languages/rich.ts';
import { OpenLink } from './OpenLink.tsx';
import './app.css';

/** For an iPhone's app that opens with no manager: before iOS 17.2, installing does not copy the browser's cookies. */
export function BringClub(): ReactElement {
  return (
    <details className="bring-club">
      <summary>{t('bring.title')}</summary>
      <div className="stack">
        <p>{rich(t, 'bring.text', {}, { b: <b />, link: <Link href="/club/sign-in" /> })}</p>
        <OpenLink />
      </div>
    </details>
  );
}
