import type { Tuning } from '../../shared/engine/tuning.ts';
import { MANAGER_RENAMED } from '../identity/managers.ts';
import { careersSettlement } from '../matches/careers.ts';
import { pollManagerNames } from '../matches/manager-names.ts';
import { defineMatchCalls, type MatchCalls } from '../matches/match-calls.ts';
import { matchKind } from '../matches/running/match-kind.ts';
import type { RunningMatch } from '../matches/running/running-match.ts';
import { PACK_OLD_MATCHES_JOB, packOldMatchesJob } from '../matches/storage/pack-old-matches.ts';
import { Settlements } from '../matches/storage/settlements.ts';
import { Tunings } from '../matches/storage/tunings.ts';
import { Challenges } from '../matchmaking/challenges.ts';
import { withQuotas } from '../matchmaking/command-quotas.ts';
import { Fixtures } from '../matchmaking/fixtures.ts';
import { friendlyHooks } from '../matchmaking/match-hooks.ts';
import { QuickMatches } from '../matchmaking/quick-match.ts';
import { defineSearchCalls } from '../matchmaking/search-calls.ts';
import type { Owner } from '../ownership/owner.ts';
import { SharedSet } from '../ownership/shared-set.ts';
import type { ManagerLayer } from './managers.ts';

export interface MatchLayer extends ManagerLayer {
  tunings: Tunings;
  settlements: Settlements;
  matches: Owner<RunningMatch>;
  matchCalls: MatchCalls;
  fixtures: Fixtures;
  quickMatches: QuickMatches;
  challenges: Challenges;
}

/** Matchmaking is made here too, since it gives the matches their hooks. */
export async function addMatches(below: ManagerLayer, tuning: Tuning): Promise<MatchLayer> {
  const { db, clock, secret, scheduler, pubsub, jobs, limits, quotas, local, peerCalls, sharing, log, meter } = below;
  const { lease, peers } = local;
  const { commandsPerSide } = limits;
  const tunings = await Tunings.open(db, tuning);
  const fixtures = new Fixtures(db, clock, tunings, limits, quotas, secret);
  const settlements = new Settlements(jobs);
  settlements.add(careersSettlement(below.clubs));
  jobs.handle(PACK_OLD_MATCHES_JOB, packOldMatchesJob({ db, jobs, log }));

  const friendlies = friendlyHooks({ db, clock, fixtures, secret, log }, () => quickMatches);
  const hooks = withQuotas(friendlies, db, quotas);
  const { urgentDb } = below;
  const kind = matchKind({
    db,
    urgentDb,
    scheduler,
    lease,
    peers,
    tunings,
    settlements,
    commandsPerSide,
    hooks,
    log,
    meter,
  });
  const matches = local.own(kind);
  const matchCalls = defineMatchCalls(peerCalls, matches);
  pubsub.subscribe(MANAGER_RENAMED, (manager) => {
    for (const match of matches.all) match.rename(manager);
  });
  if (below.settings.cluster) pollManagerNames(below, matches);

  const searches = defineSearchCalls(peerCalls, matches);
  const queue = new SharedSet(sharing, 'quick-match-queue');
  const quickMatches: QuickMatches = new QuickMatches({ db, scheduler, log, fixtures, searches, queue });
  const challenges = new Challenges(db, fixtures, limits, below.settings.paceMs);
  return { ...below, tunings, settlements, matches, matchCalls, fixtures, quickMatches, challenges };
}
