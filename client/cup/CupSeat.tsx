import { WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Cups } from '../connection/cups.ts';
import { DeadEnd, LoadFailure } from '../shell/DeadEnd.tsx';
import { Loading } from '../ui/States.tsx';
import { SceneContext, useCupSeat } from './scene.ts';
import './call.css';
import './cup.css';
import './scores.css';

/** Shows its children once there is a cup for them to read. */
export function CupSeat({ id, line, children }: { id: string; line?: Cups; children: ReactNode }): ReactElement {
  const { scene, error, connection } = useCupSeat(id, line);
  if (error?.code === 'not-found') {
    return <DeadEnd title="No such cup">The link may be cut short. Ask for it again.</DeadEnd>;
  }
  if (error) return <LoadFailure error={error} retry={() => location.reload()} />;
  if (!scene) return <Loading>Finding the cup…</Loading>;
  return (
    <SceneContext value={scene}>
      <div className="cup-offline" role="status">
        {connection === 'reconnecting' && (
          <p className="note warn">
            <WifiOff size={18} aria-hidden /> Connection lost. Reconnecting…
          </p>
        )}
      </div>
      {children}
    </SceneContext>
  );
}
