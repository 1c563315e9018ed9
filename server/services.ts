import type { Logger } from 'pino';
import type { Tuning } from '../shared/engine/tuning.ts';
import { readEconomy } from '../tuning/read-economy.ts';
import { Calendar } from './club/calendar.ts';
import { recordCareers } from './club/careers.ts';
import { Clubs } from './club/office.ts';
import { CupHost } from './cup/host.ts';
import { Organiser } from './cup/organiser.ts';
import { cupSettlement } from './cup/settlement.ts';
import { Limits } from './limits.ts';
import { Links } from './links.ts';
import { Accounts } from './managers/accounts.ts';
import type { Clock } from './match/clock.ts';
import { Fixtures } from './match/fixtures.ts';
import { MatchHost } from './match/host.ts';
import { QuickMatches } from './match/quick-match.ts';
import { Tunings } from './match/tunings.ts';
import type { Settings } from './settings.ts';
import { storedSecret } from './store/secret.ts';
import type { Store } from './store/tables.ts';

export interface Foundations {
  settings: Settings;
  db: Store;
  clock: Clock;
  log: Logger;
}

/** The game without its transports: all that routes and rooms call. */
export interface Services extends Foundations {
  limits: Limits;
  links: Links;
  accounts: Accounts;
  clubs: Clubs;
  tunings: Tunings;
  fixtures: Fixtures;
  host: MatchHost;
  quickMatches: QuickMatches;
  cups: CupHost;
  organiser: Organiser;
}

/** No match runs until `host.start()`, and no cup until `cups.start()`. */
export async function openServices(foundations: Foundations, tuning: Tuning): Promise<Services> {
  const { settings, db, clock, log } = foundations;
  const secret = settings.secret ?? (await storedSecret(db));
  const limits = new Limits(settings.rateLimits);
  const clubs = new Clubs(db, clock, await Calendar.open(db, settings.dayMs, clock.now()), readEconomy());
  const tunings = await Tunings.open(db, tuning);
  const fixtures = new Fixtures(db, clock, tunings, secret);
  const host = new MatchHost({
    db,
    clock,
    tunings,
    log,
    commandsPerSide: limits.commandsPerSide,
    arrangeRematch: (fixture) => fixtures.rematch(fixture),
  });
  host.settlements.push(recordCareers);
  const cups = new CupHost({ db, clock, log, tunings, fixtures, host });
  host.settlements.push(cupSettlement(clubs, (id) => cups.nudge(id)));
  return {
    ...foundations,
    limits,
    links: new Links(settings),
    accounts: await Accounts.open(db, clock, secret),
    clubs,
    tunings,
    fixtures,
    host,
    quickMatches: new QuickMatches(db, host, fixtures),
    cups,
    organiser: new Organiser(foundations),
  };
}
