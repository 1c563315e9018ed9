import { createContext, type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { type Round, roundsOf } from '../../shared/cup/formats.ts';
import { type Competition, CompetitionContext } from '../competition/competition.ts';
import { Cups } from '../connection/cups.ts';
import type { CupSnapshot, CupView, ListedEntrant, LiveCup, LiveCupView } from '../connection/index.ts';
import { useLiveRoom } from '../hooks/live-room.ts';
import { useStore } from '../hooks/store.ts';
import { dugout, profile } from '../shell/guest.ts';

export const cups = new Cups(dugout);

/** A cup as one viewer sees it. */
export interface Scene extends LiveCupView, Competition {
  live: LiveCup;
  rounds: Round[];
  /** For an id in the log or in a fixture. Null is the computer. */
  managerOf: (id: string | null) => CupView['managers'][number] | null;
  hosting: boolean;
  reconnecting: boolean;
}

const SceneContext = createContext<Scene | null>(null);

export function SceneProvider({ scene, children }: { scene: Scene | null; children: ReactNode }): ReactElement {
  return (
    <SceneContext value={scene}>
      <CompetitionContext value={scene}>{children}</CompetitionContext>
    </SceneContext>
  );
}

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error('useScene needs a cup above it.');
  return scene;
}

/** Holds a seat in the cup room. */
export function useCupSeat(id: string, client: Cups = cups): Partial<CupSnapshot> & { scene: Scene | null } {
  const myId = useStore(profile)?.id;
  const seen = useLiveRoom(client, id);
  const scene = useMemo((): Scene | null => {
    if (!seen?.view) return null;
    const { entrants, managers, settings, host, fixtures, round, roundOpen } = seen.view.cup;
    const clubs = new Map(entrants.map((entrant) => [entrant.id, entrant]));
    return {
      ...seen.view,
      fixtures,
      round,
      roundOpen,
      live: seen.live,
      rounds: roundsOf(settings),
      clubOf: (entrant) => clubs.get(entrant) as ListedEntrant,
      managerOf: (managerId) => managers.find((manager) => manager.id === managerId) ?? null,
      myId,
      mine: entrants.find(({ manager }) => manager && manager.id === myId),
      hosting: host.id === myId,
      reconnecting: seen.connection === 'reconnecting',
    };
  }, [seen, myId]);
  return { ...seen, scene };
}
