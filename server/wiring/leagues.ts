import type { LeagueTuning } from '../../shared/league/tuning.ts';
import { readCareers } from '../../tuning/read-careers.ts';
import { readEconomy } from '../../tuning/read-economy.ts';
import { Boards } from '../competitions/leagues/board.ts';
import { DUE_JOB, LINE_UP_JOB } from '../competitions/leagues/change-league.ts';
import { ClubActions } from '../competitions/leagues/club-actions.ts';
import { ClubPages } from '../competitions/leagues/club-pages.ts';
import { findDowntime } from '../competitions/leagues/downtime.ts';
import { dueJob } from '../competitions/leagues/due-job.ts';
import { LeagueActions } from '../competitions/leagues/league-actions.ts';
import { LeagueQuotas } from '../competitions/leagues/league-quotas.ts';
import { lineUpJob } from '../competitions/leagues/line-up-job.ts';
import { OLD_MATCHES_JOB, oldMatchesJob } from '../competitions/leagues/old-matches.ts';
import { isSeasonOver } from '../competitions/leagues/read-league.ts';
import { CLOSE_ROUND_JOB, closeRoundJob, leagueSettlement } from '../competitions/leagues/settlement.ts';
import type { CupLayer } from './cups.ts';

export interface LeagueLayer extends CupLayer {
  leagueTuning: LeagueTuning;
  leagueActions: LeagueActions;
  clubActions: ClubActions;
  clubPages: ClubPages;
  boards: Boards;
  isSeasonOver(leagueId: string, season: number): Promise<boolean>;
}

export async function addLeagues(below: CupLayer): Promise<LeagueLayer> {
  const { settings, db, log, clock, secret, pubsub, jobs, limits, quotas, tunings, settlements, matchCalls, fixtures } =
    below;
  const leagueTuning = { engine: tunings.current, economy: readEconomy(), careers: readCareers() };
  const leagueQuotas = new LeagueQuotas(limits, quotas);
  const wasOff = await findDowntime(db, clock, settings.cluster !== null);
  settlements.add(leagueSettlement({ clock, log, pubsub, leagueTuning, wasOff }));
  jobs.handle(CLOSE_ROUND_JOB, closeRoundJob({ clock, log, pubsub, leagueTuning, wasOff }));
  jobs.handle(DUE_JOB, dueJob({ clock, pubsub, matchCalls, fixtures, leagueQuotas, leagueTuning, wasOff }));
  jobs.handle(LINE_UP_JOB, lineUpJob({ clock, matchCalls }));
  jobs.handle(OLD_MATCHES_JOB, oldMatchesJob({ clock, matchCalls }));
  const defaultPaceMs = settings.paceMs;
  const leagueActions = new LeagueActions({
    db,
    clock,
    jobs,
    pubsub,
    secret,
    leagueQuotas,
    leagueTuning,
    defaultPaceMs,
  });
  return {
    ...below,
    leagueTuning,
    leagueActions,
    clubActions: new ClubActions(leagueActions, leagueTuning),
    clubPages: new ClubPages(db, leagueTuning, below.yieldTurn),
    boards: new Boards(db, clock, pubsub),
    isSeasonOver: (leagueId, season) => isSeasonOver(db, leagueId, season),
  };
}
