import { verdictOf } from '../cup/fixture.ts';
import { fillSquads, settleContracts } from './assistant.ts';
import { withSeasonDrawn } from './calendar.ts';
import { type History, historyAfter, RECORD_IDS } from './history.ts';
import { tidied } from './market/moves.ts';
import { paySeason } from './money.ts';
import type { News } from './news.ts';
import type { Pieces } from './pieces.ts';
import { ageWorld } from './players/ageing.ts';
import { withFreeAgentsAdded } from './players/newcomers.ts';
import { nextDivisionsOf, type SeasonSummary, summaryOfSeason } from './summary.ts';
import type { LeagueTuning } from './tuning.ts';
import { divisionOf, type Step, stepByStep, type World } from './world.ts';

function honoursOf(world: World, { season, tables, promoted, relegated, woodenSpoon }: SeasonSummary): News[] {
  const news = tables.map(
    ([{ entrant, points }], division): News => ({
      code: 'champion',
      values: { club: entrant, division, points, season },
    }),
  );
  const final = verdictOf(world.fixtures[world.fixtures.length - 1]);
  if (final?.loser) news.push({ code: 'cup-won', values: { club: final.winner, against: final.loser, season } });
  for (const club of promoted) news.push({ code: 'promoted', values: { club, division: divisionOf(world, club) - 1 } });
  for (const club of relegated)
    news.push({ code: 'relegated', values: { club, division: divisionOf(world, club) + 1 } });
  return [...news, { code: 'wooden-spoon', values: { club: woodenSpoon, season } }];
}

/** In the first season everything is a record, and none is news. */
function recordsBroken(before: History, after: History): News[] {
  return RECORD_IDS.flatMap((record): News[] => {
    const [old, now] = [before.records[record], after.records[record]];
    return old && now && now !== old ? [{ code: 'record', values: { record, club: now.club, value: now.value } }] : [];
  });
}

/** For `endRound`, once the season's last round is closed. */
export function* turnSeason(ended: World, tuning: LeagueTuning): Pieces<Step & { summary: SeasonSummary }> {
  const summary = summaryOfSeason(ended);
  const history = historyAfter(ended, summary);
  const season = ended.season + 1;
  yield;
  const { world, news } = yield* stepByStep(
    { ...ended, history },
    (now) => ({ world: now, news: [...honoursOf(now, summary), ...recordsBroken(ended.history, history)] }),
    (now) => paySeason(now, summary.tables, tuning),
    (now) => ageWorld(now, tuning),
    (now) => withSeasonDrawn({ ...now, season }, nextDivisionsOf(summary)),
    (now) => settleContracts(now, tuning),
    (now) => withFreeAgentsAdded(now, tuning),
    (now) => fillSquads(now, tuning),
    (now) => tidied({ ...now, market: { ...now.market, favours: {}, deals: [] } }),
    (now) => ({ world: now, news: [{ code: 'season-begun', values: { season } }] }),
  );
  const retirements = news.flatMap(({ code, values }) => (code === 'retired' ? values : []));
  return { world, news, summary: { ...summary, retirements } };
}
