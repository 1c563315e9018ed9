import { Check, Copy, Download, Share2 } from 'lucide-react';
import { type ReactElement, useCallback, useRef } from 'react';
import { t } from '../../shared/languages/en/share.ts';
import type { Share } from '../../shared/protocol/pictures.ts';
import { refused, unreachable } from '../connection/errors.ts';
import { useAction, useLoaded } from '../hooks/requests.ts';
import { useTemporaryState } from '../hooks/temporary-state.ts';
import { Button } from '../ui/Button.tsx';
import { copyField } from '../ui/copy-field.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { Loading, LoadProblem, Problem } from '../ui/States.tsx';
import './share.css';

const COPIED_MS = 2500;
const PICTURE_TIMEOUT_MS = 30_000;

type Post = Share & { file: File };

/** The file is fetched beforehand, because a browser shares or copies only straight after a tap. */
async function withFile(share: Share): Promise<Post> {
  const fail = (cause: unknown): never => {
    throw unreachable(cause);
  };
  const response = await fetch(share.picture, { signal: AbortSignal.timeout(PICTURE_TIMEOUT_MS) }).catch(fail);
  if (!response.ok) throw refused((await response.json().catch(fail)).error, response.status);
  const name =
    share.title
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'dugout';
  return { ...share, file: new File([await response.blob().catch(fail)], `${name}.png`, { type: 'image/png' }) };
}

function Offer({ post: { title, lines, url, picture, file } }: { post: Post }): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useTemporaryState<'text' | 'picture'>(COPIED_MS);
  const { problem, run } = useAction();
  const text = [title, ...lines, url].join('\n');
  // Over plain HTTP a browser has neither a share menu nor `navigator.clipboard`.
  const canSend = 'share' in navigator;
  const files = navigator.canShare?.({ files: [file] }) ? [file] : undefined;

  const send = (): Promise<void> =>
    navigator.share({ text, files }).catch(({ name }: Error) => {
      // That is the share menu being closed.
      if (name !== 'AbortError') throw new Error(t('send.failed'));
    });

  const copyPicture = (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => setCopied('picture'),
      () => Promise.reject(new Error(t('copy.failed'))),
    );

  function copyText(): void {
    if (copyField(field.current)) setCopied('text');
  }

  const copyButton = (what: 'text' | 'picture', onClick: () => void): ReactElement => (
    <Button icon={copied === what ? Check : Copy} onClick={onClick} aria-live="polite">
      {copied === what ? t('copied') : t(`copy.${what}`)}
    </Button>
  );

  return (
    <>
      <img className="share-picture" src={picture} alt={title} />
      <div className="share-actions">
        {canSend && (
          <Button tone="primary" icon={Share2} onClick={() => run(send)}>
            {t(files ? 'send.picture' : 'send.text')}
          </Button>
        )}
        <a className={canSend ? 'button plain' : 'button primary'} href={picture} download={file.name}>
          <Download size="1.1em" aria-hidden /> {t('save')}
        </a>
        {'ClipboardItem' in window && copyButton('picture', () => run(copyPicture))}
        {copyButton('text', copyText)}
      </div>
      <Problem>{problem}</Problem>
      <label className="field">
        <span className="eyebrow">{t('text')}</span>
        <textarea ref={field} className="share-text" readOnly rows={6} value={text} />
      </label>
    </>
  );
}

interface ShareSheetProps {
  title: string;
  /** A stable function. */
  ask: () => Promise<Share>;
  onClose: () => void;
}

export function ShareSheet({ title, ask, onClose }: ShareSheetProps): ReactElement {
  const { data, error, reload } = useLoaded(useCallback(() => ask().then(withFile), [ask]));
  return (
    <Sheet title={title} onClose={onClose}>
      {data && <Offer post={data} />}
      {!data && !error && <Loading />}
      {error && <LoadProblem error={error} retry={reload} />}
    </Sheet>
  );
}
