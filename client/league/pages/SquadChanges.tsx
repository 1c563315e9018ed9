import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/season-review.ts';
import { formatDecimal } from '../../../shared/languages/formats.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { useMarket } from '../market/market.ts';
import { PlayerRow } from '../market/PlayerRow.tsx';

const SHOWN = 3;
const LEAST_CHANGE = 0.1;

function changeOf({ rating, ratings }: LeaguePlayer): number {
  return rating - (ratings.at(-1) ?? rating);
}

function Movers({ squad, way }: { squad: readonly LeaguePlayer[]; way: 'rose' | 'fell' }): ReactElement | null {
  const sizeOf = (player: LeaguePlayer): number => (way === 'rose' ? 1 : -1) * changeOf(player);
  const movers = squad.filter((player) => sizeOf(player) >= LEAST_CHANGE).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (movers.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t(`squad.${way}`)}</h2>
      <ul className="card player-list">
        {movers.slice(0, SHOWN).map((player) => (
          <li key={player.id}>
            <PlayerRow player={player}>
              <span className={way === 'rose' ? 'chip good' : 'chip bad'}>
                {way === 'rose' ? '+' : '−'}
                {formatDecimal(sizeOf(player), 1)}
              </span>
            </PlayerRow>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The viewer's players who have changed most since the last season ended. */
export function SquadChanges(): ReactElement | null {
  const { club } = useMarket();
  if (!club) return null;
  return (
    <div className="columns top-aligned">
      <Movers squad={club.players} way="rose" />
      <Movers squad={club.players} way="fell" />
    </div>
  );
}
