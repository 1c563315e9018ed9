import type { ReactElement } from 'react';
import { Crest } from '../ui/Crest.tsx';
import { knownAs, useScene } from './scene.ts';

export function Scorers({ most }: { most?: number }): ReactElement {
  const { cup, clubOf } = useScene();
  return (
    <section className="card stack">
      <h2 className="eyebrow">Top scorers</h2>
      {cup.scorers.length === 0 && <p className="soft">Goals count here as matches finish.</p>}
      <ol className="cup-list">
        {cup.scorers.slice(0, most).map(({ entrant, player, name, goals }) => (
          <li key={`${entrant} ${player}`} className="cup-line">
            <span className="cup-club">
              <Crest club={clubOf(entrant)} size={22} />
              <span className="clip">
                <b>{name}</b> <span className="soft">{knownAs(clubOf(entrant))}</span>
              </span>
            </span>
            <span className="cup-goals">{goals}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
