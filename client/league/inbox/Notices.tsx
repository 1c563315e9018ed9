import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/league-inbox.ts';
import { useAction } from '../../hooks/requests.ts';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { useLeague } from '../scene.tsx';
import { describeNotice, useInbox } from './inbox.tsx';
import './notices.css';

/** What became of the viewer's deals. It stays until they have said that they have read it. */
export function Notices(): ReactElement | null {
  const scene = useLeague();
  const { notices, dismiss } = useInbox();
  const { busy, problem, run } = useAction();
  if (notices.length === 0) return null;
  return (
    <section className="note market-notices" aria-label={t('title')}>
      <ul>
        {notices.toReversed().map((notice) => (
          <li key={JSON.stringify(notice)}>{describeNotice(scene, notice)}</li>
        ))}
      </ul>
      <Button size="small" aria-busy={busy} onClick={() => run(dismiss)}>
        {t('dismiss')}
      </Button>
      <Problem>{problem}</Problem>
    </section>
  );
}
