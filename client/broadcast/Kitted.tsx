import { type CSSProperties, createContext, type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { type Kit, kitsOf } from '../../shared/drawings/kits.ts';
import { type Pair, SIDES } from '../../shared/engine/sides.ts';
import type { Identity } from '../../shared/squad/identity.ts';

const Kits = createContext<Pair<Kit> | null>(null);

/** For an element of class `kits`. Within it, `data-side` sets `--side`, `--shirt`, `--trim` and `--on-shirt`. */
function kitStyle(kits: Pair<Kit>): CSSProperties {
  return Object.fromEntries(
    SIDES.flatMap((side, index) => [
      [`--${side}-shirt`, kits[index].shirt],
      [`--${side}-trim`, kits[index].trim],
      [`--${side}-text`, kits[index].text],
      [`--${side}-on-light`, kits[index].onLight],
      [`--${side}-on-dark`, kits[index].onDark],
    ]),
  );
}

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
