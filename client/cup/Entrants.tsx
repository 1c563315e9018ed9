import type { ReactElement } from 'react';
import { counted } from '../../shared/view/counted.ts';
import { Crest } from '../ui/Crest.tsx';
import { useScene } from './scene.ts';
import { managerName } from './wording.ts';

/** People first. */
export function Entrants(): ReactElement {
  const { cup, present, mine } = useScene();
  const entrants = cup.entrants.toSorted((a, b) => Number(!a.manager) - Number(!b.manager));
  const free = cup.settings.size - entrants.length;
  return (
    <ul className="cup-entrants">
      {entrants.map((entrant) => (
        <li key={entrant.id} className={entrant === mine ? 'own' : undefined}>
          <Crest club={entrant} size={40} />
          <span>
            <b className="clip">{entrant.manager ? managerName(entrant) : entrant.name}</b>
            <span className="soft clip">{entrant.manager ? entrant.name : managerName(entrant)}</span>
          </span>
          {entrant.manager?.id === cup.host.id && <span className="chip">Host</span>}
          {entrant.manager && (
            <span className={present.includes(entrant.manager.id) ? 'chip good' : 'chip'}>
              {present.includes(entrant.manager.id) ? 'Here' : 'Away'}
            </span>
          )}
        </li>
      ))}
      {free > 0 && (
        <li className="vacant soft">
          {counted(free, 'place')} free. The computer takes any that are left at the start.
        </li>
      )}
    </ul>
  );
}
