import { type ReactElement, useState } from 'react';
import { useStore } from '../hooks/store.ts';
import { lazy } from '../languages/lazy.ts';
import { token } from '../shell/guest.ts';

const Poster = lazy(async () => ({ default: (await import('./Poster.tsx')).Poster }));
const Dashboard = lazy(async () => ({ default: (await import('./Dashboard.tsx')).Dashboard }));

/** The token is known before anything is drawn, so neither page is ever shown in the other's place. */
export function HomePage(): ReactElement {
  const guest = useStore(token);
  // Starting a match makes a stranger a guest, and the poster must stay until that match opens.
  const [posterInUse, setPosterInUse] = useState(false);
  return guest === null || posterInUse ? <Poster onUse={() => setPosterInUse(true)} /> : <Dashboard key={guest} />;
}
