import type { ReactElement } from 'react';
import type { ClubDetails } from '../../shared/protocol/club.ts';
import { useTitle } from '../habits/title.ts';
import { Academies } from './Academies.tsx';
import { Facilities } from './Buildings.tsx';
import { StockStrip } from './Resources.tsx';
import { Sponsors } from './Sponsors.tsx';

export function Overview({ club }: { club: ClubDetails }): ReactElement {
  useTitle(club.identity.name);
  return (
    <>
      <StockStrip club={club} />
      <div className="club-grounds">
        <Academies club={club} />
        <Facilities club={club} />
        <Sponsors club={club} />
      </div>
    </>
  );
}
