import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { OwnClub } from '../../../shared/protocol/league-clubs.ts';

/** Most clubs earn far less than the wage cap allows, so the cap alone would lead them into debt. `more` is a round's. */
export function OverspendWarning({ club, more }: { club: OwnClub; more: number }): ReactElement | null {
  const over = club.wageBill + club.held.wages + more - club.income;
  return more > 0 && over > 0 ? <p className="note warn">{t('overspend', { over })}</p> : null;
}
