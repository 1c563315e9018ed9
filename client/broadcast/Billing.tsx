import type { ReactElement, ReactNode } from 'react';
import { type Pair, SIDES } from '../../shared/engine/sides.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import { Crest } from '../ui/Crest.tsx';
import './billing.css';

interface BillingProps {
  /** The away side is null until it is taken. */
  clubs: [Identity, Identity | null];
  /** Under each club's name. */
  notes: Pair<ReactNode>;
  /** Stands for the away side's name until then. */
  vacancy?: string;
  /** Between the clubs. */
  children: ReactNode;
}

/** Two clubs face to face, in their colours. It must stand within `.kits` and `.stage`. */
export function Billing({ clubs, notes, vacancy = 'Opponent', children }: BillingProps): ReactElement {
  const [home, away] = SIDES.map((side, index) => {
    const club = clubs[index];
    return (
      <div key={side} className={club ? 'billing-side' : 'billing-side vacant'} data-side={side}>
        <span className="billing-flag">
          {club ? <Crest club={club} size="var(--crest)" /> : <span className="headline">?</span>}
        </span>
        <div className="billing-words">
          <p className="headline billing-name">{club?.name ?? vacancy}</p>
          <div className="billing-note">{notes[index]}</div>
        </div>
      </div>
    );
  });
  return (
    <div className="billing">
      {home}
      <div className="billing-centre">{children}</div>
      {away}
    </div>
  );
}
