import { afterMatch } from '../../shared/club/careers.ts';
import { outcomeOf } from '../../shared/cup/table.ts';
import { endingOf } from '../../shared/view/ending.ts';
import { performancesOf } from '../../shared/view/performances.ts';
import { scoreOf } from '../../shared/view/score.ts';
import { readCareers, writeCareers } from '../clubs/careers.ts';
import { lockClub } from '../clubs/clubs.ts';
import type { Clubs } from '../clubs/economy.ts';
import type { Settlement } from './storage/settlements.ts';

/** Adds a finished match to the careers of both clubs' own players, and pays each club for it. */
export function careersSettlement(clubs: Pick<Clubs, 'payForMatch'>): Settlement {
  return {
    name: 'careers',
    appliesTo: ({ managers, terms }) => managers.some(Boolean) && terms.leagueId === undefined,
    async settle(trx, { managers }, { record }) {
      const performances = performancesOf(record, record.teams);
      const score = scoreOf(record.events);
      const ending = endingOf(record);
      const wasPlayedOut = ending === null || ending === 'extra-time';
      const sides = managers.flatMap((manager, side) => (manager ? [{ id: manager.id, side }] : []));
      // In one order everywhere, or two matches between the same clubs could each hold the lock that the other needs.
      for (const { id, side } of sides.sort((a, b) => (a.id < b.id ? -1 : 1))) {
        const row = await lockClub(trx, id);
        if (!row) continue;
        const { players, careers } = await readCareers(trx, row.id);
        await writeCareers(trx, afterMatch(careers, players, performances[side], score[1 - side]));
        if (wasPlayedOut) await clubs.payForMatch(trx, row, outcomeOf(score[side], score[1 - side]));
      }
    },
  };
}
