import { type ReactElement, useEffect } from 'react';
import { t } from '../../shared/languages/en/assistant.ts';
import { t as touchline } from '../../shared/languages/en/touchline.ts';
import { adviceFor } from '../../shared/manager/advice.ts';
import type { TeamCommand } from '../../shared/protocol/tactics.ts';
import type { Desk } from '../../shared/view/desk.ts';
import type { Report } from '../../shared/view/report-types.ts';
import type { Bench, LiveMatch } from '../connection/index.ts';
import { useAction } from '../hooks/requests.ts';
import { useShortcuts } from '../hooks/shortcuts.ts';
import type { Unconfirmed } from '../tactics/use-draft.ts';
import { Button } from '../ui/Button.tsx';
import { Countdown } from '../ui/Countdown.tsx';
import { toast, toastFailure, topSheet } from '../ui/Toasts.tsx';
import { sendChange } from './saved-commands.ts';

interface DecisionProps {
  live: LiveMatch;
  report: Report;
  bench: Bench;
  desk: Desk;
  /** When play restarts, with the manager's choice or else the assistant's. */
  endsAt: number;
  /** The board is open on a small screen, and needs the room. */
  choosing: boolean;
  unconfirmed: Unconfirmed | null;
  onChoose: () => void;
}

/** An injury or a lost goalkeeper, while the clock is held for the manager's answer. */
export function Decision(props: DecisionProps): ReactElement {
  const { live, report, bench, desk, endsAt, choosing, unconfirmed, onChoose } = props;
  const chosen = unconfirmed?.answersDecision ? unconfirmed : null;
  const { busy, run } = useAction();
  const answer = (command: TeamCommand): void => run(() => sendChange(live, command).catch(toastFailure));
  const name = bench.squad.find((player) => player.id === desk.decision?.player)?.name ?? '';
  const [advice] = adviceFor(report, bench.side, desk, bench.squad);
  const takeAdvice = advice && ((): void => answer({ type: 'change', ...advice.change }));
  useShortcuts({ a: takeAdvice });
  const cause = desk.decision?.cause ?? 'injury';

  // An open sheet hides this strip, and its countdown runs all the same.
  useEffect(() => {
    if (topSheet()) toast(t(`${cause}.news`, { name }), 'bad');
  }, [cause, name]);
  return (
    <section className="strip decision" aria-label={t('decision')}>
      <p role="alert">
        <b>{t(choosing ? `${cause}.task` : `${cause}.news`, { name })}</b>
      </p>
      <p className="decision-clock">
        <span className="for-wide">{chosen ? t('yourChangeIn') : t('assistantDecidesIn')}</span>{' '}
        <Countdown endsAt={endsAt} />
      </p>
      {!choosing && (
        <div className="row">
          {chosen && (
            <Button tone="primary" size="small" onClick={chosen.confirm}>
              {touchline('confirmAndPlay')}
            </Button>
          )}
          {advice && !chosen && (
            <Button tone="primary" size="small" disabled={busy} onClick={takeAdvice}>
              {advice.action}
            </Button>
          )}
          <Button size="small" onClick={onChoose}>
            {t('choose')}
          </Button>
          <Button size="small" disabled={busy} onClick={() => answer({ type: 'play-on' })}>
            {t(`${cause}.playOn`)}
          </Button>
        </div>
      )}
    </section>
  );
}
