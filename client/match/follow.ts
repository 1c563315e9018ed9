import { useEffect, useState } from 'react';
import type { LiveMatch, LiveSnapshot } from '../connection/index.ts';
import { useStore } from '../habits/store.ts';
import { dugout, token } from '../shell/guest.ts';

export interface Following extends LiveSnapshot {
  live: LiveMatch;
}

/** Holds a seat at a match. A spectator who becomes a guest takes a new one, and sees the old until it is ready. */
export function useFollowing(id: string): Following | null {
  const guest = useStore(token);
  const [following, setFollowing] = useState<Following | null>(null);
  // A seat belongs to the token that took it.
  useEffect(() => {
    const live = dugout.follow(id);
    const unsubscribe = live.subscribe(() => {
      const snapshot = live.getSnapshot();
      if (snapshot.view || snapshot.error) setFollowing({ ...snapshot, live });
    });
    return () => {
      unsubscribe();
      live.close();
    };
  }, [id, guest]);
  return following;
}
