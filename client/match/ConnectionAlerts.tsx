import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { opponentOf } from '../../shared/view/opponent.ts';
import type { LiveMatch } from '../connection/index.ts';
import { useStore } from '../hooks/store.ts';
import { ConnectionBanner } from '../ui/ConnectionBanner.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { LostChanges } from './lazy-bench.ts';
import { resendSaved, savedCommands, wasStored } from './saved-commands.ts';

/** Says that the connection is down, and once it is back, which of the manager's changes were lost with it. */
export function ConnectionAlerts({ live }: { live: LiveMatch }): ReactElement {
  const { connection, view } = useSyncExternalStore(live.subscribe, live.getSnapshot);
  const saved = useStore(savedCommands);
  const managing = Boolean(view?.bench);
  useEffect(() => {
    if (managing) resendSaved(live);
  }, [live, managing]);
  const lost = saved.filter((each) => each.abandoned && each.matchId === view?.card.id && !wasStored(each, view));
  return (
    <>
      <ConnectionBanner lost={connection === 'reconnecting'} />
      {connection === 'connected' && view?.bench && lost.length > 0 && (
        <Deferred>
          <LostChanges
            lost={lost}
            squad={view.bench.squad}
            opponents={opponentOf(view.record, view.bench.side).players}
          />
        </Deferred>
      )}
    </>
  );
}
