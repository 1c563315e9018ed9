import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../shared/languages/en/dashboard.ts';
import type { NeedOf } from '../../shared/protocol/home.ts';
import { DugoutError } from '../connection/index.ts';
import { sendRepeatable } from '../hooks/lost-answer.ts';
import { useAction } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { toast, toastFailure } from '../ui/Toasts.tsx';

interface AnswerChallengeProps {
  need: NeedOf<'challenge'>;
  size: 'small' | 'medium';
  onChange: () => void;
}

export function AnswerChallenge({ need: { match, invite }, size, onChange }: AnswerChallengeProps): ReactElement {
  const [, navigate] = useLocation();
  const { busy, run } = useAction();
  // A refusal means that the challenge has gone, and this card with it, so a toast says why.
  const answer = (send: () => Promise<void>): void => run(() => send().catch(toastFailure).finally(onChange));

  async function accept(): Promise<void> {
    await sendRepeatable(() => dugout.join(match.id, invite));
    navigate(`/match/${match.id}`);
  }

  async function decline(): Promise<void> {
    await sendRepeatable(() => dugout.call('DELETE /api/challenges/:id', { id: match.id })).catch((error) => {
      if (!(error instanceof DugoutError && error.code === 'not-found')) throw error;
    });
    toast(t('challenge.declined'));
  }

  return (
    <>
      <Button tone="primary" size={size} disabled={busy} onClick={() => answer(accept)}>
        {t('challenge.accept')}
      </Button>
      <Button size={size} disabled={busy} onClick={() => answer(decline)}>
        {t('challenge.decline')}
      </Button>
    </>
  );
}
