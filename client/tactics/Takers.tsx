import type { ReactElement } from 'react';
import { type Attribute, blend, type Player } from '../../shared/squad/player.ts';
import { surnameOf } from '../pitch/surname.ts';
import { type Board, playingOf } from './board.ts';
import { Select } from './Select.tsx';
import { DUTIES, DUTY_NAMES } from './wording.ts';

const KNACKS: Record<(typeof DUTIES)[number], readonly Attribute[]> = {
  corners: ['setPieces', 'crossing'],
  freeKicks: ['setPieces', 'longShots'],
  penalties: ['finishing', 'composure'],
};

export function Takers({ board }: { board: Board }): ReactElement {
  const { takers } = board.draft.plan;
  const playing = playingOf(board);
  const knackOf = (player: Player, duty: keyof typeof KNACKS): number => blend(player.attributes, KNACKS[duty]);
  const bestAt = (duty: keyof typeof KNACKS): Player[] =>
    playing.toSorted((a, b) => knackOf(b, duty) - knackOf(a, duty));
  const kickers = takers.shootout.filter((id) => playing.some((player) => player.id === id));
  const toggled = (id: string): string[] =>
    kickers.includes(id) ? kickers.filter((other) => other !== id) : [...kickers, id];
  return (
    <div className="stack">
      {DUTIES.map((duty) => (
        <Select
          key={duty}
          label={DUTY_NAMES[duty]}
          none="Best on the pitch"
          options={bestAt(duty).map((player) => ({
            value: player.id,
            label: `${player.name} (${knackOf(player, duty).toFixed(0)})`,
          }))}
          value={takers[duty]}
          onChange={(id) => board.make({ kind: 'takers', takers: { [duty]: id ?? null } })}
        />
      ))}
      <fieldset className="stack">
        <legend>Shoot-out order</legend>
        <p className="soft">Tap your kickers in turn. The rest follow, best first.</p>
        <div className="tactics-players">
          {bestAt('penalties').map((player) => (
            <button
              key={player.id}
              type="button"
              className="tactics-line"
              aria-pressed={kickers.includes(player.id)}
              onClick={() => board.make({ kind: 'takers', takers: { shootout: toggled(player.id) } })}
            >
              <span className="tactics-turn figure">{kickers.indexOf(player.id) + 1 || ''}</span>
              <span className="tactics-who">
                <b className="clip">{surnameOf(player.name)}</b>
              </span>
              <span className="chip">{knackOf(player, 'penalties').toFixed(0)}</span>
            </button>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
