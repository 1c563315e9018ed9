import { isOver } from '../../shared/cup/cup.ts';
import type { LiveScore } from '../../shared/protocol/cup-room.ts';
import { appearancesInCompetition } from '../competitions/appearances.ts';
import { CupActions } from '../competitions/cup-actions.ts';
import { CUP_CHANGED, cupKind, startJob } from '../competitions/cup-kind.ts';
import { CUP_DELETED, CUP_DELETED_JOB } from '../competitions/end-cup.ts';
import { liveScoreOf } from '../competitions/live-score.ts';
import { readCup } from '../competitions/read-cup.ts';
import type { RunningCup } from '../competitions/running-cup.ts';
import { cupSettlement } from '../competitions/settlement.ts';
import { START_JOB } from '../competitions/write-cup.ts';
import type { ScoutDeps } from '../matches/scout.ts';
import type { Owner } from '../ownership/owner.ts';
import type { OwnerCall } from '../ownership/peer-calls.ts';
import type { MatchLayer } from './matches.ts';

export interface CupLayer extends MatchLayer {
  cups: Owner<RunningCup>;
  liveScores: OwnerCall<[], LiveScore>;
  cupActions: CupActions;
  isCupOver(cupId: string): Promise<boolean>;
  appearancesInCompetition: ScoutDeps['appearancesInCompetition'];
}

export function addCups(below: MatchLayer): CupLayer {
  const { settings, db, clock, scheduler, yieldTurn, pubsub, jobs, quotas, local, peerCalls, log } = below;
  const { clubs, tunings, settlements, matches, matchCalls, fixtures } = below;
  const cups = local.own(cupKind({ db, scheduler, yieldTurn, log, tunings, fixtures, matchCalls }, local.lease.id));
  settlements.add(cupSettlement(clubs, pubsub));
  const announce = (): void => local.announce();
  jobs.handle(START_JOB, startJob(announce));
  pubsub.subscribe(CUP_CHANGED, (cupId) => void cups.peek(cupId)?.catchUp());
  jobs.handle(CUP_DELETED_JOB, async (_, cupId) => () => pubsub.publish(CUP_DELETED, cupId));
  pubsub.subscribe(CUP_DELETED, (cupId) => {
    // This makes each of them write, find its row gone, and close.
    for (const match of matches.all) if (match.fixture.terms.cupId === cupId) match.lapse(clock.now());
  });
  return {
    ...below,
    cups,
    liveScores: peerCalls.define(matches, 'match.liveScore', liveScoreOf),
    cupActions: new CupActions({ db, clock, yieldTurn, quotas, defaultPaceMs: settings.paceMs }),
    isCupOver: async (cupId) => isOver(await readCup(db, cupId)),
    appearancesInCompetition: (fixture, side) => appearancesInCompetition(db, fixture, side),
  };
}
