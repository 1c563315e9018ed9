import type { Logger } from 'pino';
import type { Tuning } from '../shared/engine/tuning.ts';
import { readEconomy } from '../tuning/read-economy.ts';
import { Calendar } from './club/calendar.ts';
import { recordCareers } from './club/careers.ts';
import { Clubs } from './club/office.ts';
import { Bulletins } from './cluster/bulletins.ts';
import { Courier } from './cluster/courier.ts';
import { Errands } from './cluster/errands.ts';
import type { RedisLink } from './cluster/redis.ts';
import { randomCode } from './codes.ts';
import { CupHost } from './cup/host.ts';
import { Organiser } from './cup/organiser.ts';
import { cupSettlement } from './cup/settlement.ts';
import { Limits } from './limits.ts';
import { Links } from './links.ts';
import { Accounts } from './managers/accounts.ts';
import type { Clock } from './match/clock.ts';
import { Fixtures } from './match/fixtures.ts';
import { MatchHost } from './match/host.ts';
import { UNMETERED } from './match/meter.ts';
import { QuickMatches } from './match/quick-match.ts';
import { Tunings } from './match/tunings.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';
import { secretFor, storedSecret } from './store/secret.ts';
import type { Store } from './store/tables.ts';

export interface Foundations {
  settings: Settings;
  db: Store;
  clock: Clock;
  log: Logger;
  leaseDb?: Store;
  redis?: RedisLink;
  metrics?: Metrics;
}

/** The game without its transports: all that routes and rooms call. */
export interface Services extends Foundations {
  secret: string;
  limits: Limits;
  links: Links;
  accounts: Accounts;
  clubs: Clubs;
  tunings: Tunings;
  fixtures: Fixtures;
  host: MatchHost;
  courier: Courier;
  errands: Errands;
  bulletins: Bulletins;
  quickMatches: QuickMatches;
  cups: CupHost;
  organiser: Organiser;
}

/** No match runs until `host.start()`, and no cup until `cups.start()`. */
export async function openServices(foundations: Foundations, tuning: Tuning): Promise<Services> {
  const { settings, db, leaseDb, clock, log, redis, metrics } = foundations;
  const clustered = settings.cluster !== null;
  const secret = await secretFor(db, settings.secret);
  const limits = new Limits(settings.rateLimits, redis?.client);
  const clubs = new Clubs(db, clock, await Calendar.open(db, settings.dayMs, clock.now()), readEconomy());
  const tunings = await Tunings.open(db, tuning);
  const fixtures = new Fixtures(db, clock, tunings, secret);
  const host = new MatchHost({
    id: settings.name ? `${settings.name}_${randomCode()}` : randomCode(),
    ...{ clustered, db, leaseDb, clock, tunings, log },
    meter: metrics ?? UNMETERED,
    commandsPerSide: limits.commandsPerSide,
    async arrangeRematch(fixture) {
      for (const manager of fixture.managers) if (manager) await limits.spend('newMatches', manager.id);
      return fixtures.rematch(fixture);
    },
    settled: ({ terms: { cupId } }) => cupId && bulletins.post({ type: 'cup-changed', id: cupId }),
  });
  host.settlements.push(recordCareers, cupSettlement(clubs));
  const courier = new Courier(host, clustered ? await storedSecret(db) : null, log);
  const errands = new Errands(host, courier);
  const cups = new CupHost({ db, clock, log, tunings, fixtures, host, errands });
  const bulletins = new Bulletins((bulletin) => {
    if (bulletin.type === 'rename') host.rename(bulletin.manager);
    else if (bulletin.type === 'cup-changed') cups.nudge(bulletin.id);
    else void host.sweeper.sweep().then(() => cups.sweepNow());
  });
  return {
    ...foundations,
    ...{ secret, limits, clubs, tunings, fixtures, host, courier, errands, bulletins, cups },
    links: new Links(settings),
    accounts: new Accounts(db, clock),
    quickMatches: new QuickMatches(db, host, errands, fixtures),
    organiser: new Organiser(foundations),
  };
}
