import { Check, Copy, Share2 } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { t } from '../../shared/languages/en/controls.ts';
import { useTemporaryState } from '../hooks/temporary-state.ts';
import { lazy } from '../languages/lazy.ts';
import { rich } from '../languages/rich.ts';
import { Button } from './Button.tsx';
import { copyField } from './copy-field.ts';
import { Deferred } from './Deferred.tsx';
import './share-link.css';

const COPIED_MS = 2500;
const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

const QrCode = lazy(async () => ({ default: (await import('./QrCode.tsx')).QrCode }));

interface ShareLinkProps {
  label: string;
  url: string;
  /** Goes with the link into the device's share menu. */
  message: string;
  /** Adds a QR code, for a link that is meant for another device. */
  qr?: boolean;
  primary?: boolean;
}

export function ShareLink({ label, url, message, qr, primary }: ShareLinkProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useTemporaryState<boolean>(COPIED_MS);

  return (
    <div className="share-link">
      <div className="stack">
        <label className="field">
          <span className="eyebrow">{label}</span>
          <input ref={field} readOnly value={url} onFocus={(event) => event.target.select()} />
        </label>
        <div className="row">
          <Button
            tone={primary ? 'primary' : 'plain'}
            icon={copied ? Check : Copy}
            onClick={() => setCopied(copyField(field.current))}
            aria-live="polite"
          >
            {copied ? t('link.copied') : t('link.copy')}
          </Button>
          {'share' in navigator && (
            // Closing the share menu rejects, and is no failure.
            <Button icon={Share2} onClick={() => navigator.share({ text: message, url }).catch(() => {})}>
              {t('link.share')}
            </Button>
          )}
        </div>
        {qr && THIS_COMPUTER.includes(new URL(url).hostname) && (
          <p className="note warn">{rich(t, 'link.localOnly', {}, { code: <code /> })}</p>
        )}
      </div>
      {qr && (
        <Deferred optional fallback={<span className="qr-code" />}>
          <QrCode url={url} />
        </Deferred>
      )}
    </div>
  );
}
