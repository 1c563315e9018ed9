import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { lineOf, type Player, ratingOf, skillOf } from '../../shared/squad/player.ts';
import { shortName } from '../../shared/view/commentary.ts';
import { type Board, destinationOf, figuresOf, fitFor, type Place, placesOf, toneFor } from './board.ts';
import { Movable, type Picking } from './Movable.tsx';
import { Shirt } from './Shirt.tsx';
import './squad-list.css';

interface PlayerLineProps {
  board: Board;
  player: Player;
  /** The place to rate him for. Without one he is rated in his own best position. */
  place?: Place;
}

function worthOf({ board, player, place }: PlayerLineProps): string {
  if (place) return fitFor(board, player, place).toFixed(1);
  return (board.model === 'possession' ? ratingOf(player) : skillOf(player)).toFixed(1);
}

function remarkOn({ board, player }: PlayerLineProps): string {
  const vacated = placesOf(board).find((place) => place.player === player)?.vacated;
  if (vacated || board.model === 'sums') return vacated ?? '';
  const fitness = Math.round(figuresOf(board, player.id)?.fitness ?? 100);
  return player.positions.join(' ') + (fitness < 100 ? ` · ${fitness}%` : '');
}

export function PlayerLine(props: PlayerLineProps): ReactElement {
  const { board, player, place } = props;
  const { substitutions } = board.draft;
  return (
    <>
      <Shirt number={player.number} keeper={lineOf(player) === 'GK'} />
      <span className="tactics-who">
        <b className="clip">{shortName(board.squad, player.id)}</b>
        <span className="clip">{remarkOn(props)}</span>
      </span>
      {substitutions.some(({ off }) => off === player.id) && <ArrowDown size={16} color="var(--bad)" aria-hidden />}
      {substitutions.some(({ on }) => on === player.id) && <ArrowUp size={16} color="var(--good)" aria-hidden />}
      <span className={`chip ${place ? toneFor(board, player, place) : ''}`}>{worthOf(props)}</span>
    </>
  );
}

interface SquadListProps {
  board: Board;
  picking: Picking;
  title: string;
  aside: string;
  players: readonly Player[];
  place?: Place;
}

export function SquadList({ board, picking, title, aside, players, place }: SquadListProps): ReactElement {
  return (
    <section className="tactics-list" aria-label={title}>
      <header className="row spread">
        <h3>{title}</h3>
        <span className="soft">{aside}</span>
      </header>
      <div className="tactics-players">
        {players.map((player) => {
          const line = { board, player, place: place && destinationOf(board, player, place) };
          const label = [player.name, remarkOn(line), `${place ? 'fit' : 'ability'} ${worthOf(line)}`];
          return (
            <Movable
              key={player.id}
              id={player.id}
              label={label.filter(Boolean).join(', ')}
              className="tactics-line"
              picking={picking}
            >
              <PlayerLine {...line} />
            </Movable>
          );
        })}
      </div>
      {players.length === 0 && <p className="soft">Nobody is left.</p>}
    </section>
  );
}
