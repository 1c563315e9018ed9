import type { ReactElement } from 'react';
import { penaltyAbility } from '../../shared/engine/squad.ts';
import type { Player } from '../../shared/squad/player.ts';
import { shortName } from '../../shared/view/commentary.ts';
import { type Board, playingOf } from './board.ts';
import { Select } from './Select.tsx';
import { DUTIES, DUTY_NAMES } from './wording.ts';

type Duty = (typeof DUTIES)[number];

function knackOf(player: Player, duty: Duty): number {
  return duty === 'penalties' ? penaltyAbility(player) : player.attributes.setPieces;
}

export function Takers({ board }: { board: Board }): ReactElement {
  const { takers } = board.draft.plan;
  const playing = playingOf(board);
  const bestAt = (duty: Duty): Player[] => playing.toSorted((a, b) => knackOf(b, duty) - knackOf(a, duty));
  const kickers = takers.shootout.filter((id) => playing.some((player) => player.id === id));
  const toggled = (id: string): string[] =>
    kickers.includes(id) ? kickers.filter((other) => other !== id) : [...kickers, id];
  return (
    <div className="stack">
      {DUTIES.map((duty) => (
        <Select
          key={duty}
          label={DUTY_NAMES[duty]}
          none={`Best on the pitch: now ${shortName(board.squad, bestAt(duty)[0].id)}`}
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
                <b className="clip">{shortName(board.squad, player.id)}</b>
              </span>
              <span className="chip">{knackOf(player, 'penalties').toFixed(0)}</span>
            </button>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
