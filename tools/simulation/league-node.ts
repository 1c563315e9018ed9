import { DUE_JOB, LINE_UP_JOB } from '../../server/competitions/leagues/change-league.ts';
import { ClubActions } from '../../server/competitions/leagues/club-actions.ts';
import { findDowntime } from '../../server/competitions/leagues/downtime.ts';
import { dueJob } from '../../server/competitions/leagues/due-job.ts';
import { LeagueActions } from '../../server/competitions/leagues/league-actions.ts';
import { LeagueQuotas } from '../../server/competitions/leagues/league-quotas.ts';
import { lineUpJob } from '../../server/competitions/leagues/line-up-job.ts';
import { OLD_MATCHES_JOB, oldMatchesJob } from '../../server/competitions/leagues/old-matches.ts';
import { leagueSettlement } from '../../server/competitions/leagues/settlement.ts';
import { defineMatchCalls } from '../../server/matches/match-calls.ts';
import type { Fixtures } from '../../server/matchmaking/fixtures.ts';
import { PeerCalls } from '../../server/ownership/peer-calls.ts';
import { Quotas } from '../../server/platform/quotas/quotas.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import type { LeagueTuning } from '../../shared/league/tuning.ts';
import type { Node } from './node.ts';
import { NO_LIMITS, SECRET } from './schedule.ts';

const NO_NETWORK = { send: () => Promise.reject(refuse('unavailable.store')) };

/** Adds leagues to a process. `beforeCommit` is called at the end of each kick-off and settlement, and may throw. */
export async function addLeagues(node: Node, leagueTuning: LeagueTuning, fixtures: Fixtures, beforeCommit: () => void) {
  const { process: clock, pubsub, jobs, settlements, matches } = node;
  const { db } = clock;
  const deps = {
    db,
    clock,
    pubsub,
    jobs,
    fixtures,
    leagueTuning,
    secret: SECRET,
    defaultPaceMs: 1000,
    matchCalls: defineMatchCalls(new PeerCalls(NO_NETWORK as never), matches),
    leagueQuotas: new LeagueQuotas(NO_LIMITS, new Quotas(NO_LIMITS, clock, SECRET)),
    wasOff: await findDowntime(db, clock, true),
  };
  const interruptible =
    (work) =>
    async (...args) => {
      const afterCommit = await work(...args);
      beforeCommit();
      return afterCommit;
    };
  const settlement = leagueSettlement({ ...deps, log: node.log });
  settlements.add({ ...settlement, settle: interruptible(settlement.settle) });
  jobs.handle(DUE_JOB, interruptible(dueJob(deps)));
  jobs.handle(LINE_UP_JOB, lineUpJob(deps));
  jobs.handle(OLD_MATCHES_JOB, oldMatchesJob(deps));
  const league = new LeagueActions(deps);
  return { league, club: new ClubActions(league, leagueTuning) };
}

export type Actions = Awaited<ReturnType<typeof addLeagues>>;
