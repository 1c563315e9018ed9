import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { t } from '../../shared/languages/en/finding.ts';
import type { MatchCard } from '../connection/index.ts';
import { createMatch } from '../home/create-match.ts';
import { useAction, useLoaded } from '../hooks/requests.ts';
import { useSampled } from '../hooks/sampled.ts';
import { dugout } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { ShareLink } from '../ui/ShareLink.tsx';
import { Loading, Problem } from '../ui/States.tsx';

const PATIENCE_MS = 8000;
const ONLINE_REFRESH_MS = 5000;

async function countOthersOnline(): Promise<number> {
  return Math.max(0, (await dugout.call('GET /api/online')).managers - 1);
}

export function Invite({ card, url }: { card: MatchCard; url: string }): ReactElement {
  // The home page names whom a challenge was sent to.
  const name = useHistoryState<{ challenged?: string } | null>()?.challenged;
  return (
    <section className="card stack">
      <h2>{t(name ? 'sent' : 'send')}</h2>
      {name && <p>{t('sentTo', { name })}</p>}
      <ShareLink label={t('link')} url={url} message={t('taunt')} qr primary={!name} />
      {!name && <p className="soft">{t('firstToAccept')}</p>}
      <WatchLink card={card} />
    </section>
  );
}

export function WatchLink({ card }: { card: MatchCard }): ReactElement {
  return (
    <details>
      <summary>{t('spectators')}</summary>
      <ShareLink label={t('watchLink')} url={card.url} message={t('watchMessage')} />
    </details>
  );
}

export function Searching({ card }: { card: MatchCard }): ReactElement {
  const [, navigate] = useLocation();
  const [since] = useState(Date.now);
  const impatient = useSampled(() => Date.now() - since > PATIENCE_MS, 500);
  const others = useLoaded(countOthersOnline, ONLINE_REFRESH_MS).data;
  const { busy, problem, run, sendOnce } = useAction();

  async function playComputer(): Promise<void> {
    const { id } = await createMatch(sendOnce, { opponent: 'ai', paceMs: card.paceMs });
    navigate(`/match/${id}`, { replace: true });
    await dugout.callOff(card.id);
  }

  return (
    <section className="card stack">
      <h2>{t('quick')}</h2>
      <Loading>{t('looking')}</Loading>
      <p aria-live="polite">{impatient ? t('nobody') : t('next')}</p>
      {others !== undefined && <p className="soft">{t('online', { count: others })}</p>}
      <Button tone={impatient ? 'primary' : 'plain'} disabled={busy} onClick={() => run(playComputer)}>
        {t('computerInstead')}
      </Button>
      <Problem>{problem}</Problem>
    </section>
  );
}
