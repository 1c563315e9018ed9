import type { ComponentProps, ReactElement } from 'react';
import { bothSides } from '../../shared/engine/sides.ts';
import { Announcer } from '../broadcast/Announcer.tsx';
import { Broadcast } from '../broadcast/Broadcast.tsx';
import type { MatchCard } from '../connection/index.ts';
import { managerOf } from '../fixtures/terms.ts';
import type { ReplayClock } from './replay-clock.ts';

type Parts = Omit<ComponentProps<typeof Broadcast>, 'moment' | 'paceMs' | 'viewer' | 'managers'>;

/** A finished match as a neutral sees and hears it, at the moment of `clock`. */
export function ReplayBroadcast({
  card,
  clock,
  ...parts
}: Parts & { card: MatchCard; clock: ReplayClock }): ReactElement {
  return (
    <>
      <Broadcast
        moment={clock.moment}
        paceMs={clock.paceMs}
        viewer="home"
        managers={bothSides((index) => <span className="clip">{managerOf(card, index)}</span>)}
        {...parts}
      />
      <Announcer report={parts.report} supporting={null} />
    </>
  );
}
