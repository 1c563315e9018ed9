import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../../shared/languages/en/market.ts';
import { formatDecimal } from '../../../shared/languages/formats.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { shortPositionName } from '../../../shared/squad/position-names.ts';
import { Face } from '../../club/face/Face.tsx';
import { AbilityMark } from '../../club/PlayerFacts.tsx';
import { Condition } from '../pages/Condition.tsx';
import { useLeague } from '../scene.tsx';

/** A narrow range is given as one figure in tenths, since a whole number could be less than his rating. */
export function potentialOf({ potential }: LeaguePlayer): string {
  const [least, most] = [potential.least, potential.most].map(Math.round);
  return least === most ? formatDecimal(potential.likely, 1) : `${least}–${most}`;
}

interface PlayerRowProps {
  player: LeaguePlayer;
  figures?: [name: string, value: ReactNode][];
  /** What can be done about him. */
  children?: ReactNode;
}

export function PlayerRow({ player, figures = [], children }: PlayerRowProps): ReactElement {
  const { clubOf, pathOf, mine } = useLeague();
  const { id, name, age, positions } = player;
  const club = player.club === null ? null : clubOf(player.club);
  const facts = [positions.map(shortPositionName).join('/'), t('aged', { age })];
  if (club !== mine) facts.push(club?.name ?? t('freeAgent'));
  return (
    <div className={figures.length > 0 ? 'player-row with-figures' : 'player-row'}>
      <Face player={player} colours={club?.colours} />
      <div>
        <Link href={pathOf('player', id)}>{name}</Link> <Condition player={player} />
        <p className="soft clip">{facts.join(' · ')}</p>
      </div>
      <AbilityMark player={player} />
      {figures.length > 0 && (
        <dl>
          {figures.map(([figure, value]) => (
            <div key={figure}>
              <dt>{figure}</dt>
              <dd className="figure">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {children && <div className="player-row-actions">{children}</div>}
    </div>
  );
}
