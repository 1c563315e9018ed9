import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/league-club.ts';
import { Overview } from '../../club/Overview.tsx';
import { useMarket } from '../market/market.ts';
import { WithMarket } from '../market/WithMarket.tsx';
import { NextFixture } from '../next/NextFixture.tsx';
import { useLeague } from '../scene.tsx';

function Contents(): ReactElement | null {
  const { pathOf, clubOf } = useLeague();
  const { club } = useMarket();
  if (!club) return null;
  return (
    <Overview
      club={club}
      squadPath={`${pathOf('club', club.id)}/squad`}
      pathOfPlayer={(id) => pathOf('player', id)}
      matches={<NextFixture club={clubOf(club.id)} />}
      hint={t('ground.hint', { income: club.income, wages: club.wageBill })}
    />
  );
}

/** The front page of the viewer's club in the league. */
export function ClubOverview(): ReactElement {
  return (
    <div className="league-club">
      <WithMarket>
        <Contents />
      </WithMarket>
    </div>
  );
}
