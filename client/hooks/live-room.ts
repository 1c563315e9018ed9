import { useEffect, useState } from 'react';
import { token } from '../shell/guest.ts';
import { useStore } from './store.ts';

/** A connection to a match's room or a cup's. */
interface Live {
  subscribe(listener: () => void): () => void;
  getSnapshot(): { view: unknown; error: unknown };
  checkConnection(): void;
  close(): void;
}

type LiveRoom<L extends Live> = ReturnType<L['getSnapshot']> & { live: L };

/**
 * Stays connected to a room, and gives its latest snapshot. A new `id`, or a viewer who becomes a guest, opens a new
 * connection, and the old snapshot stays until that is ready.
 */
export function useLiveRoom<L extends Live>(client: { follow(id: string): L }, id: string): LiveRoom<L> | null {
  const guest = useStore(token);
  const [room, setRoom] = useState<LiveRoom<L> | null>(null);
  // `guest` is a dependency because a connection keeps the rights of the token that opened it.
  useEffect(() => {
    const live = client.follow(id);
    const show = (): void => {
      const snapshot = live.getSnapshot();
      if (snapshot.view || snapshot.error) setRoom({ ...snapshot, live } as LiveRoom<L>);
    };
    const unsubscribe = live.subscribe(show);
    // The connection may have been opened earlier.
    show();
    const checkIfShown = (): void => {
      if (!document.hidden) live.checkConnection();
    };
    document.addEventListener('visibilitychange', checkIfShown);
    return () => {
      document.removeEventListener('visibilitychange', checkIfShown);
      unsubscribe();
      live.close();
    };
  }, [client, id, guest]);
  return room;
}
