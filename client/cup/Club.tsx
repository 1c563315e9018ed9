import type { ReactElement } from 'react';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import { Crest } from '../ui/Crest.tsx';
import { useScene } from './scene.ts';

/** A crest and a name. A person's name comes first, since friends know each other better than each other's clubs. */
export function Club({ id, size = 22 }: { id: string; size?: number }): ReactElement {
  const { clubOf, mine } = useScene();
  const club = clubOf(id);
  return (
    <span className={club === mine ? 'cup-club own' : 'cup-club'}>
      <Crest club={club} size={size} />
      <span className="clip" title={club.name}>
        {club.manager && <b>{nameOf(club.manager)} </b>}
        <span className={club.manager ? 'soft' : undefined}>{club.name}</span>
      </span>
    </span>
  );
}
