import { type Cup, entrantById } from '../../shared/cup/cup.ts';
import type { Draw } from '../../shared/cup/draw.ts';
import { type CupFixture, isDecided, withResult } from '../../shared/cup/fixture.ts';
import { formAfter } from '../../shared/cup/form.ts';
import { roundsOf } from '../../shared/cup/formats.ts';
import { fixturesFor, podiumOf } from '../../shared/cup/progress.ts';
import { competitionResultOf } from '../../shared/cup/result.ts';
import { bothSides, indexOfSide, SIDES, type Side } from '../../shared/engine/sides.ts';
import { reportOf } from '../../shared/view/report.ts';
import type { Report } from '../../shared/view/report-types.ts';
import type { Clubs } from '../clubs/economy.ts';
import { addManagerNews } from '../identity/manager-news.ts';
import type { Fixture } from '../matches/rules/fixture.ts';
import { isTeamCommand, LOBBY_TICK } from '../matches/rules/phase.ts';
import { isPlanReset } from '../matches/rules/plan-reset.ts';
import { readJournal } from '../matches/storage/read.ts';
import type { Settlement } from '../matches/storage/settlements.ts';
import type { PubSub } from '../platform/pubsub.ts';
import type { Store } from '../platform/store/tables.ts';
import { CUP_CHANGED } from './cup-kind.ts';
import { saveCupPlaces } from './cup-summaries.ts';
import { type CupSquad, readFixtures, readSquad } from './read-cup.ts';
import { serializeForm } from './stored-form.ts';
import { changeCup, writeFixtures } from './write-cup.ts';

/** A plan is kept only if the club's present manager changed it before kick-off. Otherwise the assistant picks afresh for each match. */
async function recordForm(
  trx: Store,
  id: string,
  cup: Cup,
  fixture: CupFixture,
  match: Fixture,
  report: Report,
): Promise<void> {
  const journal = await readJournal(trx, match.id);
  const planned = (side: Side): boolean => {
    const entries = journal.filter((entry) => entry.side === side);
    const own = entries.slice(entries.findLastIndex(isPlanReset) + 1);
    const stays = entrantById(cup, fixture[side] as string).managerId === match.managers[indexOfSide(side)]?.id;
    return stays && own.some(({ tick, command }) => tick === LOBBY_TICK && isTeamCommand(command));
  };
  for (const [index, side] of SIDES.entries()) {
    const entrant = fixture[side] as string;
    const { form } = (await readSquad(trx, id, entrant)) as CupSquad;
    await trx
      .updateTable('cup_squads')
      .set({
        form: serializeForm(formAfter(form, report, side, fixture.round, match.seed)),
        ...(planned(side) && { plan: JSON.stringify(match.teams[index]?.plan) }),
      })
      .where('cup_id', '=', id)
      .where('entrant_id', '=', entrant)
      .execute();
  }
}

async function finishCup(trx: Store, clubs: Clubs, id: string, cup: Cup): Promise<Cup> {
  const { name, format, size } = cup.settings;
  const podium = podiumOf(cup.settings, cup.draw as Draw, await readFixtures(trx, id));
  const { managerId, club } = entrantById(cup, podium[0]);
  const trophy = managerId && (await clubs.awardTrophy(trx, managerId, { cupId: id, name, format, entrants: size }));
  if (trophy) {
    const competition = { kind: 'cup', id, name } as const;
    await addManagerNews(trx, managerId, { id, at: trophy.wonAt, competition, event: { type: 'trophy', club } });
  }
  const sponsor = trophy ? trophy.sponsor : null;
  return { ...cup, status: 'finished', roundOpen: false, paused: false, startAt: null, podium, sponsor };
}

async function closeRound(trx: Store, clubs: Clubs, id: string, cup: Cup): Promise<Cup> {
  const round = cup.round + 1;
  const next = roundsOf(cup.settings)[round];
  if (!next) return finishCup(trx, clubs, id, cup);
  await saveCupPlaces(trx, id, cup);
  if (next.places !== null) {
    await writeFixtures(trx, id, fixturesFor(cup.settings, cup.draw as Draw, await readFixtures(trx, id), round));
  }
  return { ...cup, round, roundOpen: false };
}

/** The result, the next round's fixtures and the prize are stored in one job, so each happens once. */
export function cupSettlement(clubs: Clubs, pubsub: PubSub): Settlement {
  const settle: Settlement['settle'] = async (trx, match, { record }) => {
    const id = match.terms.cupId as string;
    await changeCup(trx, { id }, async (cup) => {
      const round = await readFixtures(trx, id, [cup.round, cup.round]);
      const fixture = round.find(({ matchId }) => matchId === match.id);
      if (cup.status !== 'live' || !fixture) return cup;
      const played = { ...fixture, managerIds: bothSides((side) => match.managers[side]?.id ?? null) };
      await writeFixtures(trx, id, [withResult(played, competitionResultOf(record), (cup.draw as Draw).lots)]);
      await recordForm(trx, id, cup, fixture, match, reportOf(record));
      return round.every((each) => each === fixture || isDecided(each)) ? closeRound(trx, clubs, id, cup) : cup;
    });
    return () => pubsub.publish(CUP_CHANGED, id);
  };
  return { name: 'cup', appliesTo: ({ terms }) => terms.cupId !== undefined, settle };
}
