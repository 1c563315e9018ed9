import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import { formatNumber } from '../../../shared/languages/formats.ts';
import type { OwnClub } from '../../../shared/protocol/league-clubs.ts';
import { roomOf } from './market.ts';

/** The cash that is free, and the wage bill against the income and the cap. */
export function Budget({ club }: { club: OwnClub }): ReactElement {
  const { wageBill, wageCap, held, debt, income } = club;
  const widthOf = (wages: number): string => `${(100 * wages) / wageCap}%`;
  return (
    <section className="card budget">
      <div>
        <p className="eyebrow">{t('budget.cash')}</p>
        <p className="figure">{formatNumber(roomOf(club).cash)}</p>
        {held.cash > 0 && <p className="soft">{t('budget.held', { cash: held.cash })}</p>}
      </div>
      <div>
        <p className="eyebrow">{t('budget.wages')}</p>
        <p className="figure">{t('budget.ofCap', { bill: wageBill, cap: wageCap })}</p>
        <span className="wage-meter" aria-hidden>
          <span style={{ width: widthOf(wageBill) }} />
          <span style={{ width: widthOf(held.wages) }} />
          <span style={{ left: widthOf(income) }} />
        </span>
        <p className="soft">{t('budget.income', { income })}</p>
      </div>
      {debt > 0 && <p className="note bad">{t('budget.debt', { debt })}</p>}
    </section>
  );
}
