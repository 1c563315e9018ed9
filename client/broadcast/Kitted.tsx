import { createContext, type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import type { Pair } from '../../shared/engine/sides.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import { type Kit, kitStyle, kitsOf } from '../ui/kits.ts';

const Kits = createContext<Pair<Kit> | null>(null);

/** Dresses everything within it in the colours of one match. */
export function Kitted({ clubs, children }: { clubs: [Identity, Identity | null]; children: ReactNode }): ReactElement {
  const [home, away] = clubs;
  const kits = useMemo(() => kitsOf([home, away ?? home]), [home, away]);
  return (
    <div className="kits" style={kitStyle(kits)}>
      <Kits value={kits}>{children}</Kits>
    </div>
  );
}

export function useKits(): Pair<Kit> {
  const kits = useContext(Kits);
  if (!kits) throw new Error('useKits needs a Kitted above it.');
  return kits;
}
