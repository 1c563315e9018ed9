import { Bell, BellOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '../../shared/languages/en/notifications.ts';
import { NOTIFICATION_KINDS, type NotificationKind } from '../../shared/protocol/notification-kinds.ts';
import { describeFailure } from '../hooks/lost-answer.ts';
import { useAction } from '../hooks/requests.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { Switch } from '../ui/Switch.tsx';
import { switchKind, turnPushOff, turnPushOn } from './push.ts';
import { usePush } from './use-push.ts';

/** A switch moves at once, and moves back if its change cannot be saved. */
function KindSwitch({ kind, saved }: { kind: NotificationKind; saved: boolean }): ReactElement {
  const [unsaved, setUnsaved] = useState<{ on: boolean } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  function change(on: boolean): void {
    const wish = { on };
    setUnsaved(wish);
    setProblem(null);
    switchKind(kind, on)
      .catch((error) => setProblem(describeFailure(error)))
      .finally(() => setUnsaved((latest) => (latest === wish ? null : latest)));
  }
  return (
    <>
      <Switch checked={unsaved?.on ?? saved} onChange={change}>
        {t(`kind.${kind}`)}
      </Switch>
      <Problem>{problem}</Problem>
    </>
  );
}

export function NotificationSettings(): ReactElement {
  const { obstacle, muted } = usePush();
  const { busy, problem, run } = useAction();
  async function turnOn(): Promise<void> {
    if (!(await turnPushOn())) throw new Error(t('notAllowed'));
  }
  return (
    <section className="stack">
      <h3>{t('title')}</h3>
      {obstacle ? <p className="note warn">{t(`obstacle.${obstacle}`)}</p> : <p>{t(muted ? 'on' : 'off')}</p>}
      {muted && (
        <div>
          {NOTIFICATION_KINDS.map((kind) => (
            <KindSwitch key={kind} kind={kind} saved={!muted.includes(kind)} />
          ))}
        </div>
      )}
      {!obstacle && (
        <>
          <Button
            tone={muted ? 'plain' : 'primary'}
            icon={muted ? BellOff : Bell}
            disabled={busy}
            onClick={() => run(muted ? turnPushOff : turnOn)}
          >
            {t(muted ? 'turnOff' : 'turnOn')}
          </Button>
          <Problem>{problem}</Problem>
        </>
      )}
    </section>
  );
}
