import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t as leagueWords } from '../../../shared/languages/en/league.ts';
import { t } from '../../../shared/languages/en/market.ts';
import { awaits } from '../../../shared/league/market/awaits.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { Notices } from '../inbox/Notices.tsx';
import { useLeague } from '../scene.tsx';
import { useLeagueTitle } from '../title.ts';
import { Budget } from './Budget.tsx';
import { Contracts } from './Contracts.tsx';
import { useMarket } from './market.ts';
import { Offers } from './Offers.tsx';
import { OpenedBids } from './OpenedBids.tsx';
import { Players } from './Players.tsx';
import { WithMarket } from './WithMarket.tsx';

const PARTS = ['players', 'offers', 'contracts', 'opened'] as const;

function Parts({ part }: { part?: string }): ReactElement {
  const { path } = useLeague();
  const { market, club } = useMarket();
  const [, navigate] = useLocation();
  const parts = PARTS.filter((id) => club || id !== 'contracts');
  const shown = parts.find((id) => id === part) ?? 'players';
  useLeagueTitle(t(`part.${shown}`), leagueWords('section.market'));
  const waiting = market.trades.filter((trade) => awaits(club?.id, trade)).length;
  return (
    <>
      <Notices />
      {club && <Budget club={club} />}
      <Tabs
        label={t('parts')}
        tabs={parts.map((id) => ({ id, label: t(`part.${id}`), badge: id === 'offers' ? waiting : 0 }))}
        value={shown}
        onChange={(id) => navigate(`${path}/market/${id}`, { replace: true })}
      >
        {shown === 'players' && <Players />}
        {shown === 'offers' && <Offers />}
        {shown === 'contracts' && club && <Contracts club={club} />}
        {shown === 'opened' && <OpenedBids />}
      </Tabs>
    </>
  );
}

export function MarketPage({ part }: { part?: string }): ReactElement {
  return (
    <div className="stack market-page">
      <WithMarket>
        <Parts part={part} />
      </WithMarket>
    </div>
  );
}
