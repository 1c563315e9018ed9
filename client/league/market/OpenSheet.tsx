import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { OwnClub } from '../../../shared/protocol/league-clubs.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { Problem } from '../../ui/States.tsx';
import { BidForm } from './BidForm.tsx';
import { ContractForms } from './ContractForms.tsx';
import { type MarketSheet, useMarket } from './market.ts';
import { PlayerRow } from './PlayerRow.tsx';
import { Sessions } from './Sessions.tsx';
import { TradeForm } from './TradeForm.tsx';

interface OpenSheetProps {
  sheet: MarketSheet;
  club: OwnClub;
  onClose: () => void;
}

/** It finds its player afresh each time, since a round can end, and take him away, while it is open. */
function Contents({ sheet, club, onClose }: OpenSheetProps): ReactElement {
  const { market } = useMarket();
  if (sheet.type === 'trade') return <TradeForm club={club} first={sheet} onDone={onClose} />;
  if (sheet.type === 'bid') {
    const lot = market.players.find(({ id }) => id === sheet.player);
    return lot ? <BidForm club={club} lot={lot} onDone={onClose} /> : <Problem>{t('gone.market')}</Problem>;
  }
  const player = club.players.find(({ id }) => id === sheet.player);
  if (!player) return <Problem>{t('gone.club')}</Problem>;
  return (
    <>
      <PlayerRow player={player} />
      {sheet.type === 'train' ? (
        <Sessions club={club} player={player} />
      ) : (
        <ContractForms club={club} player={player} onDone={onClose} />
      )}
    </>
  );
}

export function OpenSheet(props: OpenSheetProps): ReactElement {
  return (
    <Sheet title={t(`sheet.${props.sheet.type}`)} onClose={props.onClose}>
      <Contents {...props} />
    </Sheet>
  );
}
