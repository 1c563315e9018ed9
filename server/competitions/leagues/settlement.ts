import type { Logger } from 'pino';
import { bothSides } from '../../../shared/engine/sides.ts';
import { fixturesIn } from '../../../shared/league/calendar.ts';
import { endRoundInPieces, isRoundOver, type RoundEnd } from '../../../shared/league/end-round.ts';
import { recordWithMatch } from '../../../shared/league/organising/manager-record.ts';
import type { WasOff } from '../../../shared/league/schedule/kick-offs.ts';
import { openNextRound } from '../../../shared/league/schedule/next-round.ts';
import { summaryOf, takeResults } from '../../../shared/league/take-result.ts';
import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import type { Settlement } from '../../matches/storage/settlements.ts';
import type { Clock } from '../../platform/clock.ts';
import type { JobHandler } from '../../platform/jobs/jobs.ts';
import { scheduleJob } from '../../platform/jobs/schedule.ts';
import type { PubSub } from '../../platform/pubsub.ts';
import { LEAGUE_CHANGED, type LockedLeague, lockLeague } from './change-league.ts';
import { archiveSeason, updateRecord } from './history.ts';
import { expireMatch } from './old-matches.ts';
import { deletePlansFor } from './plans.ts';
import { storeRetired } from './retired-players.ts';
import { runPieces } from './run-pieces.ts';

/** Closes a round that its last result could not. */
export const CLOSE_ROUND_JOB = 'league-close-round';

export interface LeagueSettlementDeps {
  clock: Clock;
  log: Logger;
  pubsub: PubSub;
  leagueTuning: LeagueTuning;
  wasOff: WasOff;
}

async function isReadyToClose(locked: LockedLeague): Promise<boolean> {
  return locked.league.status !== 'closed' && isRoundOver(await locked.readWorld());
}

async function endOfRound({ leagueTuning, log }: LeagueSettlementDeps, locked: LockedLeague): Promise<RoundEnd> {
  const world = await locked.readWorld();
  const onFault = (err: unknown): void =>
    log.error({ err, league: locked.id }, 'Some dealings failed, and the round was closed without them');
  return runPieces(locked.trx, endRoundInPieces(world, world, leagueTuning, onFault));
}

async function closeRound(deps: LeagueSettlementDeps, locked: LockedLeague, end: RoundEnd): Promise<void> {
  const { leagueTuning, wasOff } = deps;
  const { summary, ...step } = end;
  const before = await locked.readWorld();
  locked.takeStep(step);
  await deletePlansFor(locked.trx, locked.id, before.round);
  if (summary) {
    await archiveSeason(locked, summary, before);
    await storeRetired(locked.trx, locked.id, { before, after: step.world }, leagueTuning);
  }
  const { season, round } = step.world;
  const fixtures = fixturesIn(step.world, round);
  locked.league = openNextRound(locked.league, { season, round, fixtures, now: locked.now, wasOff });
}

/** A fault in the rules must not take the result with it, so the close then becomes a job of its own. */
async function closeRoundOrLeaveJob(deps: LeagueSettlementDeps, locked: LockedLeague): Promise<void> {
  let end: RoundEnd;
  try {
    end = await endOfRound(deps, locked);
  } catch (err) {
    deps.log.error({ err, league: locked.id }, 'A round could not be closed, and will be tried again');
    return scheduleJob(locked.trx, { kind: CLOSE_ROUND_JOB, subject: locked.id }, 0);
  }
  await closeRound(deps, locked, end);
}

export function closeRoundJob(deps: LeagueSettlementDeps): JobHandler {
  return async (trx, id) => {
    const locked = await lockLeague(trx, id, deps.clock.date());
    if (!locked || !(await isReadyToClose(locked))) return;
    await closeRound(deps, locked, await endOfRound(deps, locked));
    await locked.save();
    return () => deps.pubsub.publish(LEAGUE_CHANGED, id);
  };
}

/** The result, and after the last the round's close and the season's turn, are one job. So each happens once. */
export function leagueSettlement(deps: LeagueSettlementDeps): Settlement {
  const settle: Settlement['settle'] = async (trx, match, { record }) => {
    const id = match.terms.leagueId as string;
    const locked = await lockLeague(trx, id, deps.clock.date());
    if (!locked) return;
    const world = await locked.readWorld();
    const fixture = world.fixtures.find(({ matchId }) => matchId === match.id);
    if (!fixture || fixture.result) return;

    const summary = summaryOf(fixture.slot, record, record.teams);
    const managerIds = bothSides((side) => match.managers[side]?.id ?? null);
    const fixtures = world.fixtures.map((each) => (each === fixture ? { ...each, managerIds } : each));
    const key = { season: world.season, round: fixture.round };
    locked.takeStep(takeResults({ ...world, fixtures }, key, [summary], deps.leagueTuning));
    for (const [side, managerId] of managerIds.entries()) {
      const [scored, conceded] = [summary.result.score[side], summary.result.score[1 - side]];
      if (managerId) await updateRecord(locked, managerId, (past) => recordWithMatch(past, scored, conceded));
    }
    if (!managerIds.some(Boolean)) await expireMatch(trx, match.id, world.season);
    if (await isReadyToClose(locked)) await closeRoundOrLeaveJob(deps, locked);
    await locked.save();
    return () => deps.pubsub.publish(LEAGUE_CHANGED, id);
  };
  return { name: 'league', appliesTo: ({ terms }) => terms.leagueId !== undefined, settle };
}
