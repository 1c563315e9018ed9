import { CalendarDays, Link2, Play, TrendingUp, Trophy, Zap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../shared/languages/en/home.ts';
import type { AiLevel, NewMatch } from '../connection/index.ts';
import { USUAL_PACE_MS } from '../fixtures/terms.ts';
import { useAction } from '../hooks/requests.ts';
import { lazy } from '../languages/lazy.ts';
import { rich } from '../languages/rich.ts';
import { findQuickMatch } from '../lobby/quick-match.ts';
import { becomeGuest } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { DeferredSheet } from '../ui/Deferred.tsx';
import { Problem } from '../ui/States.tsx';
import { ChallengeSheet } from './ChallengeSheet.tsx';
import { createMatch } from './create-match.ts';
import './play-actions.css';

const CareerSheet = lazy(async () => ({ default: (await import('../league/CareerSheet.tsx')).CareerSheet }));

interface PlayActionsProps {
  /** They are the page's main thing. */
  prominent?: boolean;
  /** Called when one of them that stays on this page for a while is begun. */
  onUse?: () => void;
}

/** Every way to start something new. */
export function PlayActions({ prominent, onUse }: PlayActionsProps): ReactElement {
  const [, navigate] = useLocation();
  const { busy, problem, run, sendOnce } = useAction();
  const [sheet, setSheet] = useState<NewMatch['opponent'] | 'career' | null>(null);
  const close = (): void => setSheet(null);

  function open(wanted: typeof sheet): void {
    onUse?.();
    setSheet(wanted);
  }

  function enter(find: () => Promise<{ id: string }>): void {
    onUse?.();
    run(async () => {
      await becomeGuest();
      navigate(`/match/${(await find()).id}`);
    });
  }

  const playComputer = (level: AiLevel): void =>
    enter(() => createMatch(sendOnce, { opponent: 'ai', level, paceMs: USUAL_PACE_MS }));
  const levelLink = (level: AiLevel): ReactElement => (
    <button type="button" className="text-link" disabled={busy} onClick={() => playComputer(level)} />
  );
  const links = {
    easy: levelLink('easy'),
    hard: levelLink('hard'),
    own: <button type="button" className="text-link" onClick={() => open('ai')} />,
  };
  const size = prominent ? 'large' : 'medium';

  return (
    <>
      <div className="play-actions">
        <Button tone="primary" size={size} icon={Play} disabled={busy} onClick={() => playComputer('normal')}>
          {t('playComputer')}
        </Button>
        <Button icon={Link2} disabled={busy} onClick={() => open('human')}>
          {t('challenge')}
        </Button>
        <Button icon={Zap} disabled={busy} onClick={() => enter(findQuickMatch)}>
          {t('quick')}
        </Button>
        <Button icon={CalendarDays} disabled={busy} onClick={() => navigate('/leagues')}>
          {t('league')}
        </Button>
        <Button icon={TrendingUp} disabled={busy} aria-haspopup="dialog" onClick={() => open('career')}>
          {t('career')}
        </Button>
        <Button icon={Trophy} disabled={busy} onClick={() => navigate('/cups')}>
          {t('cup')}
        </Button>
      </div>
      <p className="soft">{rich(t, prominent ? 'newHere' : 'otherLevels', {}, links)}</p>
      <Problem>{problem}</Problem>
      {sheet === 'career' && (
        <DeferredSheet onClose={close}>
          <CareerSheet onClose={close} />
        </DeferredSheet>
      )}
      {sheet && sheet !== 'career' && <ChallengeSheet opponent={sheet} onClose={close} />}
    </>
  );
}
