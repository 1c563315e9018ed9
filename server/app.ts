import { LocalPresence, type Presence } from '@colyseus/core';
import type { Logger } from 'pino';
import { isOver } from '../shared/cup/cup.ts';
import type { Tuning } from '../shared/engine/tuning.ts';
import type { LeagueTuning } from '../shared/league/tuning.ts';
import type { LiveScore } from '../shared/protocol/cup-room.ts';
import { readCareers } from '../tuning/read-careers.ts';
import { readEconomy } from '../tuning/read-economy.ts';
import { CLEAN_UP_MS, cleanUp } from './accounts/clean-up.ts';
import { LEFTOVERS_JOB, Leftovers } from './accounts/leftovers.ts';
import { Chats } from './chat/chats.ts';
import { CalendarStore } from './clubs/calendar.ts';
import { Clubs } from './clubs/economy.ts';
import { appearancesInCompetition } from './competitions/appearances.ts';
import { CupActions } from './competitions/cup-actions.ts';
import { CUP_CHANGED, cupKind, startJob } from './competitions/cup-kind.ts';
import { cupReminderJob } from './competitions/cup-notifications.ts';
import { CUP_DELETED, CUP_DELETED_JOB } from './competitions/end-cup.ts';
import { Boards } from './competitions/leagues/board.ts';
import { DUE_JOB, LINE_UP_JOB } from './competitions/leagues/change-league.ts';
import { ClubActions } from './competitions/leagues/club-actions.ts';
import { ClubPages } from './competitions/leagues/club-pages.ts';
import { findDowntime } from './competitions/leagues/downtime.ts';
import { dueJob } from './competitions/leagues/due-job.ts';
import { LeagueActions } from './competitions/leagues/league-actions.ts';
import { LeagueQuotas } from './competitions/leagues/league-quotas.ts';
import { lineUpJob } from './competitions/leagues/line-up-job.ts';
import { OLD_MATCHES_JOB, oldMatchesJob } from './competitions/leagues/old-matches.ts';
import { isSeasonOver } from './competitions/leagues/read-league.ts';
import { LEAGUE_REMINDER_JOB, leagueReminderJob } from './competitions/leagues/reminders.ts';
import { CLOSE_ROUND_JOB, closeRoundJob, leagueSettlement } from './competitions/leagues/settlement.ts';
import { liveScoreOf } from './competitions/live-score.ts';
import { premiseHolds } from './competitions/premises.ts';
import { readCup } from './competitions/read-cup.ts';
import type { RunningCup } from './competitions/running-cup.ts';
import { cupSettlement } from './competitions/settlement.ts';
import { CUP_REMINDER_JOB, START_JOB } from './competitions/write-cup.ts';
import { Accounts, MANAGER_RENAMED } from './identity/managers.ts';
import { Online } from './identity/online.ts';
import { careersSettlement } from './matches/careers.ts';
import { pollManagerNames } from './matches/manager-names.ts';
import { defineMatchCalls, type MatchCalls } from './matches/match-calls.ts';
import { matchKind } from './matches/running/match-kind.ts';
import type { RunningMatch } from './matches/running/running-match.ts';
import type { ScoutDeps } from './matches/scout.ts';
import { PACK_OLD_MATCHES_JOB, packOldMatchesJob } from './matches/storage/pack-old-matches.ts';
import { Settlements } from './matches/storage/settlements.ts';
import { Tunings } from './matches/storage/tunings.ts';
import { challengeNotification } from './matchmaking/challenge-notification.ts';
import { Challenges } from './matchmaking/challenges.ts';
import { withQuotas } from './matchmaking/command-quotas.ts';
import { Fixtures } from './matchmaking/fixtures.ts';
import { friendlyHooks } from './matchmaking/match-hooks.ts';
import { QuickMatches } from './matchmaking/quick-match.ts';
import { defineSearchCalls } from './matchmaking/search-calls.ts';
import { Attention } from './notifications/attention.ts';
import { pushServiceOf as knownPushServiceOf, type PushServiceRule } from './notifications/push-services.ts';
import { notify, PUSH_JOB } from './notifications/queue.ts';
import { PushSender } from './notifications/sender.ts';
import { Subscriptions } from './notifications/subscriptions.ts';
import { Vapid } from './notifications/vapid.ts';
import { LocalProcess } from './ownership/local-process.ts';
import type { Owner } from './ownership/owner.ts';
import { type OwnerCall, PeerCalls } from './ownership/peer-calls.ts';
import { PeerClient } from './ownership/peer-client.ts';
import { SharedSet, type SharedSetDeps } from './ownership/shared-set.ts';
import type { Clock } from './platform/clock.ts';
import { derive, randomCode } from './platform/crypto.ts';
import { Jobs } from './platform/jobs/jobs.ts';
import { Limits } from './platform/limits.ts';
import { Links } from './platform/links.ts';
import { type Meter, UNMETERED } from './platform/meter.ts';
import { PubSub } from './platform/pubsub.ts';
import { Quotas } from './platform/quotas/quotas.ts';
import type { RedisLink } from './platform/redis.ts';
import { Scheduler } from './platform/scheduler.ts';
import type { Settings } from './platform/settings.ts';
import { secretFor, storedSecret } from './platform/store/secret.ts';
import type { Store } from './platform/store/tables.ts';
import { createYield, type Yield } from './platform/yield.ts';

/** The outside world, parts of which a test replaces. */
export interface Environment {
  settings: Settings;
  db: Store;
  clock: Clock;
  log: Logger;
  tuning: Tuning;
  leaseDb?: Store;
  redis?: RedisLink;
  meter?: Meter;
  pushServiceOf?: PushServiceRule;
}

interface PlatformLayer extends Pick<Environment, 'settings' | 'db' | 'clock' | 'log'> {
  meter: Meter;
  secret: string;
  /** What the processes of a cluster know each other by. Null for a lone server. */
  clusterSecret: string | null;
  scheduler: Scheduler;
  yieldTurn: Yield;
  presence: Presence;
  pubsub: PubSub;
  jobs: Jobs;
  limits: Limits;
  quotas: Quotas;
  links: Links;
}

async function createPlatform(environment: Environment): Promise<PlatformLayer> {
  const { settings, db, clock, log, redis, meter = UNMETERED } = environment;
  const secret = await secretFor(db, settings.secret);
  const clusterSecret = settings.cluster ? await storedSecret(db) : null;
  const scheduler = new Scheduler(clock);
  const yieldTurn = createYield();
  const presence = redis?.presence ?? new LocalPresence();
  const pubsub = new PubSub(presence, `dugout:${derive(clusterSecret ?? '', 'pubsub', '')}`);
  const jobs = new Jobs({ db, scheduler, yieldTurn, log, meter });
  const limits = new Limits(settings.rateLimits, redis?.client);
  const quotas = new Quotas(limits, clock, secret);
  const links = new Links(settings);
  const given = { settings, db, clock, log, meter };
  return { ...given, secret, clusterSecret, scheduler, yieldTurn, presence, pubsub, jobs, limits, quotas, links };
}

interface OwnershipLayer extends PlatformLayer {
  local: LocalProcess;
  peerClient: PeerClient;
  peerCalls: PeerCalls;
  sharing: SharedSetDeps;
}

function addOwnership(below: PlatformLayer, leaseDb?: Store): OwnershipLayer {
  const { settings, db, scheduler, pubsub, clusterSecret, log, meter } = below;
  const id = settings.name ? `${settings.name}_${randomCode()}` : randomCode();
  const clustered = settings.cluster !== null;
  const local = new LocalProcess({ id, clustered, db, leaseDb, scheduler, pubsub, log, meter });
  const peerClient = new PeerClient(id, local.peers, clusterSecret, log);
  const sharing = { processId: id, pubsub, scheduler, onDeparture: local.peers.onDeparture };
  return { ...below, local, peerClient, peerCalls: new PeerCalls(peerClient), sharing };
}

interface ManagerLayer extends OwnershipLayer {
  accounts: Accounts;
  online: Online;
  clubs: Clubs;
  chats: Chats;
}

async function addManagers(below: OwnershipLayer): Promise<ManagerLayer> {
  const { settings, db, clock, scheduler, pubsub, sharing, log } = below;
  const clubs = new Clubs(db, clock, await CalendarStore.open(db, settings.dayMs, readEconomy(), clock.date()));
  const accounts = new Accounts(db, clock, (trx, managerId, now) => clubs.create(trx, managerId, now));
  const chats = new Chats(db, scheduler, log);
  pubsub.subscribe(MANAGER_RENAMED, (manager) => void chats.checkAuthors([manager.id]));
  return { ...below, accounts, online: new Online(sharing), clubs, chats };
}

interface MatchLayer extends ManagerLayer {
  tunings: Tunings;
  settlements: Settlements;
  matches: Owner<RunningMatch>;
  matchCalls: MatchCalls;
  fixtures: Fixtures;
  quickMatches: QuickMatches;
  challenges: Challenges;
}

/** Matchmaking is made here too, since it gives the matches their hooks. */
async function addMatches(below: ManagerLayer, tuning: Tuning): Promise<MatchLayer> {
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
  const kind = matchKind({ db, scheduler, lease, peers, tunings, settlements, commandsPerSide, hooks, log, meter });
  const matches = local.own(kind);
  const matchCalls = defineMatchCalls(peerCalls, matches);
  pubsub.subscribe(MANAGER_RENAMED, (manager) => {
    for (const match of matches.all) match.rename(manager);
  });
  if (below.settings.cluster) pollManagerNames(below, matches);

  const searches = defineSearchCalls(peerCalls, matches);
  const queue = new SharedSet(sharing, 'quick-match-queue');
  const quickMatches: QuickMatches = new QuickMatches({ db, scheduler, log, fixtures, searches, queue });
  const challenges = new Challenges(db, fixtures, below.settings.paceMs);
  return { ...below, tunings, settlements, matches, matchCalls, fixtures, quickMatches, challenges };
}

interface CupLayer extends MatchLayer {
  cups: Owner<RunningCup>;
  liveScores: OwnerCall<[], LiveScore>;
  cupActions: CupActions;
  isCupOver(cupId: string): Promise<boolean>;
  appearancesInCompetition: ScoutDeps['appearancesInCompetition'];
}

function addCups(below: MatchLayer): CupLayer {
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

interface LeagueLayer extends CupLayer {
  leagueTuning: LeagueTuning;
  leagueActions: LeagueActions;
  clubActions: ClubActions;
  clubPages: ClubPages;
  boards: Boards;
  isSeasonOver(leagueId: string, season: number): Promise<boolean>;
}

async function addLeagues(below: CupLayer): Promise<LeagueLayer> {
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
    clubPages: new ClubPages(db, leagueTuning),
    boards: new Boards(db, clock, pubsub),
    isSeasonOver: (leagueId, season) => isSeasonOver(db, leagueId, season),
  };
}

interface NotificationLayer extends LeagueLayer {
  vapid: Vapid;
  subscriptions: Subscriptions;
  attention: Attention;
  pushSender: PushSender;
}

/** The layers below store notifications with `notify`. This sends them. */
function addNotifications(below: LeagueLayer, pushServiceOf: PushServiceRule = knownPushServiceOf): NotificationLayer {
  const { db, clock, log, limits, pubsub, jobs, challenges } = below;
  const vapid = new Vapid(db, clock);
  const attention = new Attention(pubsub, clock);
  const pushSender = new PushSender({ db, clock, log, vapid, attention, pushServiceOf, premiseHolds });
  jobs.handle(PUSH_JOB, pushSender.job);
  jobs.handle(CUP_REMINDER_JOB, cupReminderJob);
  jobs.handle(LEAGUE_REMINDER_JOB, leagueReminderJob);
  challenges.onSent.push((trx, sent) => notify(trx, [challengeNotification(sent, clock.date())]));
  const subscriptions = new Subscriptions({ db, clock, limits, pushServiceOf });
  return { ...below, vapid, subscriptions, attention, pushSender };
}

interface CleanUpLayer extends NotificationLayer {
  leftovers: Leftovers;
}

function addCleanUp(below: NotificationLayer): CleanUpLayer {
  const { db, clock, yieldTurn, pubsub, jobs, peerCalls, matchCalls, cups, log } = below;
  const leftovers = new Leftovers({ db, clock, matchCalls, pubsub, yieldTurn, log });
  jobs.handle(LEFTOVERS_JOB, leftovers.job);
  const deleteIfUnused = {
    matches: matchCalls.deleteIfUnused,
    cups: peerCalls.define(cups, 'cup.deleteIfUnused', (cup) => cup.deleteIfUnused()),
  };
  jobs.repeat('clean-up', CLEAN_UP_MS, () => cleanUp({ db, clock, yieldTurn, log, deleteIfUnused }));
  return { ...below, leftovers };
}

/** The game without its transports. No part imports this: each declares the few others that it needs. */
export interface App extends CleanUpLayer {
  /** Resolves once the matches and cups that had no owner are running again. */
  start(): Promise<void>;
  /** Stops every match where it is. */
  close(): Promise<void>;
}

/** Puts the layers together, from the bottom up. Nothing runs until `start`. */
export async function createApp(environment: Environment): Promise<App> {
  const platform = await createPlatform(environment);
  const withOwnership = addOwnership(platform, environment.leaseDb);
  const withManagers = await addManagers(withOwnership);
  const withMatches = await addMatches(withManagers, environment.tuning);
  const withLeagues = await addLeagues(addCups(withMatches));
  const parts = addCleanUp(addNotifications(withLeagues, environment.pushServiceOf));
  const { local, jobs, pushSender } = parts;
  return {
    ...parts,
    async start() {
      await local.start();
      await jobs.start();
    },
    async close() {
      pushSender.close();
      await Promise.all([jobs.close(), local.close()]);
    },
  };
}
