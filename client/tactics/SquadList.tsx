import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/tactics.ts';
import { formatDecimal, formatPercent } from '../../shared/languages/formats.ts';
import { lineOf, type Player, ratingOf, skillOf } from '../../shared/squad/player.ts';
import { shortPositionName } from '../../shared/squad/position-names.ts';
import { type Standout, squadStandoutOf } from '../../shared/squad/standouts.ts';
import { shortName } from '../../shared/view/short-name.ts';
import { StandoutMark, standoutName } from '../ui/StandoutMark.tsx';
import { type Board, destinationOf, figuresOf, fitFor, type Place, toneFor, vacancyOf } from './board.ts';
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
  if (place) return formatDecimal(fitFor(board, player, place), 1);
  return formatDecimal(board.model === 'possession' ? ratingOf(player) : skillOf(player), 1);
}

function remarkOn({ board, player }: PlayerLineProps): string {
  const vacated = vacancyOf(board, player.id);
  if (vacated) return t(`vacated.${vacated}`);
  if (board.model === 'sums') return '';
  const fitness = Math.round(figuresOf(board, player.id)?.fitness ?? 100);
  const positions = player.positions.map(shortPositionName).join(' ');
  return fitness < 100 ? `${formatPercent(fitness / 100)} · ${positions}` : positions;
}

function standoutFor({ board, player }: PlayerLineProps): Standout | null {
  const listed = figuresOf(board, player.id);
  return listed ? squadStandoutOf(listed, board.figures) : null;
}

export function PlayerLine(props: PlayerLineProps): ReactElement {
  const { board, player, place } = props;
  const { substitutions } = board.draft;
  return (
    <>
      <Shirt number={player.number} keeper={lineOf(player) === 'GK'} />
      <span className="tactics-who">
        <b className="clip">
          <StandoutMark standout={standoutFor(props)} />
          {shortName(board.squad, player.id)}
        </b>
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
          const standout = standoutFor(line);
          const label = [
            player.name,
            remarkOn(line),
            t(place ? 'fact.fit' : 'fact.ability', { value: worthOf(line) }),
            standout && standoutName(standout),
          ];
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
      {players.length === 0 && <p className="soft">{t('benchEmpty')}</p>}
    </section>
  );
}
