import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Prospect } from '../../shared/club/academy.ts';
import type { Academy } from '../../shared/club/economy.ts';
import { intakeOf, levelOf } from '../../shared/club/estate.ts';
import type { ClubDetails } from '../../shared/protocol/club.ts';
import { counted } from '../../shared/view/counted.ts';
import { BuildingCard } from './Buildings.tsx';
import { AbilityMark } from './PlayerFacts.tsx';
import { ProspectSheet } from './ProspectSheet.tsx';
import { howOften } from './wording.ts';

interface ShortlistProps {
  club: ClubDetails;
  academy: Academy;
  onLook: (prospect: Prospect) => void;
}

function Shortlist({ club: { estate, prospects }, academy, onLook }: ShortlistProps): ReactElement {
  const shown = prospects.filter((prospect) => prospect.academy === academy.id);
  const behind = intakeOf(estate, academy).stock - shown.length;
  return (
    <div className="shortlist">
      {shown.map((prospect) => (
        <button key={prospect.player.id} type="button" aria-haspopup="dialog" onClick={() => onLook(prospect)}>
          <span className="eyebrow">{prospect.player.positions[0]}</span>
          <b className="clip">{prospect.player.name}</b>
          <AbilityMark player={prospect.player} />
          <ChevronRight size={18} aria-hidden />
        </button>
      ))}
      <p className="soft">
        {behind > 0 && `${counted(behind, 'more prospect')} waiting. `}
        Next intake in {counted(academy.everyDays - (estate.day % academy.everyDays), 'day')}.
      </p>
    </div>
  );
}

function intakeAt({ levels, everyDays }: Academy, level: number): string {
  return `${counted(levels[level - 1].amount, 'prospect')} ${howOften(everyDays)}`;
}

export function Academies({ club }: { club: ClubDetails }): ReactElement {
  const [watched, setWatched] = useState<Prospect | null>(null);
  return (
    <section className="stack">
      <h2>Academies</h2>
      <ul className="buildings">
        {club.economy.academies.map((academy) => (
          <BuildingCard
            key={academy.id}
            club={club}
            building={academy}
            gives={(level) => intakeAt(academy, level)}
            allows={(level) => `Rated about ${academy.levels[level - 1].rating}`}
          >
            {levelOf(club.estate, academy) > 0 && <Shortlist club={club} academy={academy} onLook={setWatched} />}
          </BuildingCard>
        ))}
      </ul>
      {watched && <ProspectSheet club={club} prospect={watched} onClose={() => setWatched(null)} />}
    </section>
  );
}
