import { type FormEvent, type ReactElement, useState } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { OwnClub } from '../../../shared/protocol/league-clubs.ts';
import type { MarketPlayer } from '../../../shared/protocol/league-players.ts';
import { useAction } from '../../hooks/requests.ts';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { CompareWithOwn } from './Comparison.tsx';
import { CashField, SeasonsField } from './Fields.tsx';
import { roomOf, useMarket } from './market.ts';
import { OverspendWarning } from './OverspendWarning.tsx';
import { PlayerRow } from './PlayerRow.tsx';

export function BidForm({ club, lot, onDone }: { club: OwnClub; lot: MarketPlayer; onDone: () => void }): ReactElement {
  const { market, bid, withdrawBid } = useMarket();
  const { busy, problem, run } = useAction();
  const { id: player, name, price, wagesAsked } = lot;
  const earlier = market.bids.find((each) => each.player === player);
  const [fee, setFee] = useState(earlier?.fee ?? price);
  const [seasons, setSeasons] = useState(earlier?.seasons ?? market.rules.usualSeasons);
  const room = roomOf(club);
  // A new bid replaces the earlier one, and so can use what that holds.
  const [cash, wages] = [room.cash + (earlier?.fee ?? 0), room.wages + (earlier?.wage ?? 0)];

  function finish(message: string): void {
    onDone();
    toast(message, 'good');
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    run(() => bid({ player, fee, seasons }).then(() => finish(t('bid.placed', { name }))));
  }

  const withdraw = (): void => run(() => withdrawBid(player).then(() => finish(t('bid.withdrawn', { name }))));

  return (
    <>
      <PlayerRow player={lot} />
      <form className="stack" onSubmit={submit}>
        <CashField label={t('bid.fee', { price })} value={fee} onChange={setFee} />
        <SeasonsField label={t('bid.seasons')} wages={wagesAsked} value={seasons} onChange={setSeasons} />
        <p className={fee > cash || wagesAsked[seasons - 1] > wages ? 'note warn' : 'note'}>
          {t('room', { cash, wages })}
        </p>
        <OverspendWarning club={club} more={wagesAsked[seasons - 1] - (earlier?.wage ?? 0)} />
        <Problem>{problem}</Problem>
        <div className="row">
          <Button type="submit" tone="primary" aria-busy={busy}>
            {t(earlier ? 'bid.change' : 'bid.place')}
          </Button>
          {earlier && <Button onClick={withdraw}>{t('withdraw')}</Button>}
        </div>
        <p className="soft">{t('bid.rules')}</p>
      </form>
      <CompareWithOwn player={lot} squad={club.players} />
    </>
  );
}
