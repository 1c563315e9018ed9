import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { Button } from '../../ui/Button.tsx';
import { type MarketSheet, useMarket } from './market.ts';
import { ShortlistButton } from './ShortlistButton.tsx';

/** What the viewer can do about a player: see to his contract, bid for him, or offer a trade. */
export function PlayerActions({ player }: { player: LeaguePlayer }): ReactElement | null {
  const { market, club, open } = useMarket();
  const { id, name } = player;

  const opener = (label: string, sheet: MarketSheet, tone?: 'primary'): ReactElement => (
    <Button size="small" tone={tone} aria-haspopup="dialog" onClick={() => open(sheet)}>
      {label}
      <span className="visually-hidden"> {name}</span>
    </Button>
  );

  if (!club) return null;
  if (player.club === club.id) return opener(t('sheet.contract'), { type: 'contract', player: id });
  const isForSale = market.players.some((lot) => lot.id === id);
  const hasBid = market.bids.some((bid) => bid.player === id);
  return (
    <>
      <ShortlistButton player={player} />
      {isForSale &&
        opener(t(hasBid ? 'act.change' : 'act.bid'), { type: 'bid', player: id }, hasBid ? undefined : 'primary')}
      {!isForSale &&
        player.club &&
        player.contract?.forSaleIn === 0 &&
        opener(t('act.trade'), { type: 'trade', club: player.club, take: [id] })}
    </>
  );
}
