import { type ReactElement, useState } from 'react';
import { MAX_POOL } from '../../shared/squad-file/limits.ts';
import type { Choice, Reading } from '../../shared/squad-file/read-squad.ts';
import { fold } from '../../shared/squad-file/table.ts';
import { counted } from '../../shared/view/counted.ts';
import { Button } from '../ui/Button.tsx';

const SEARCH_FROM = 8;
const MOST_SHOWN = 24;

interface ClubChoiceProps {
  reading: Reading;
  busy: boolean;
  onChoose: (choice: Choice) => void;
}

export function ClubChoice({ reading: { clubs, total }, busy, onChoose }: ClubChoiceProps): ReactElement {
  const [search, setSearch] = useState('');
  const found = clubs.filter(({ name }) => fold(name).includes(fold(search)));
  return (
    <>
      <p>
        This file has {total.toLocaleString()} players from {clubs.length.toLocaleString()} clubs.
      </p>
      {clubs.length > SEARCH_FROM && (
        <input
          type="search"
          aria-label="Find a club"
          placeholder="Find a club"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <ul className="squad-grid">
        {found.slice(0, MOST_SHOWN).map(({ name, players }) => (
          <li key={name}>
            <button type="button" className="squad-tile" disabled={busy} onClick={() => onChoose({ team: name })}>
              <b className="clip">{name}</b> <span className="soft">{counted(players, 'player')}</span>
            </button>
          </li>
        ))}
      </ul>
      <p className="soft" role="status">
        {found.length === 0 && 'No club has that in its name.'}
        {found.length > MOST_SHOWN && `Search to see the other ${found.length - MOST_SHOWN}.`}
      </p>
      <div className="row">
        <Button disabled={busy} onClick={() => onChoose({ pool: true })}>
          {total > MAX_POOL ? `Take the best ${MAX_POOL}` : 'Take them all'}
        </Button>
        <span className="soft">as a pool for a cup’s draft</span>
      </div>
    </>
  );
}
