import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { type App, createApp } from '../../server/app.ts';
import { clubOf } from '../../server/clubs/clubs.ts';
import { type ClockState, firstClockState } from '../../server/matches/rules/clock-state.ts';
import { fieldTeam, setupOf, type Terms } from '../../server/matches/rules/fixture.ts';
import { insertFixture } from '../../server/matches/storage/rows.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { DATABASE_FILE } from '../../server/platform/store/embedded.ts';
import { openStore } from '../../server/platform/store/open.ts';
import { TICK_SECONDS } from '../../shared/engine/events.ts';
import type { Setup } from '../../shared/engine/setup.ts';
import { bothSides, type Pair } from '../../shared/engine/sides.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { readTuning } from '../../tuning/read.ts';
import { BENCH_SETTINGS } from './measured-server.ts';

const AT_ONCE = 50;

export interface Load {
  matches: number;
  paceMs: number;
  /** Otherwise both managers have left, and their assistants are in charge. */
  managed: boolean;
  /** The matches are spread evenly over these minutes. */
  minutes: [from: number, to: number];
}

/** A match under way, as either server is given it. */
export interface SeededMatch {
  id: string;
  setup: Setup;
  seed: string;
  paceMs: number;
  moment: number;
  managers: Pair<Manager>;
  tokens: Pair<string>;
}

export type Seats = Pick<SeededMatch, 'id' | 'paceMs' | 'tokens'>;

export interface SeededStore {
  /** Dugout's store. It is copied for each run. */
  database: string;
  /** For the baseline: a `SeededMatch` on each line. */
  listing: string;
  matches: Seats[];
}

async function seedMatch(app: App, { paceMs, managed }: Load, moment: number): Promise<SeededMatch> {
  const { db, accounts, fixtures, tunings } = app;
  const names = ['Ann', 'Bob'];
  const guests = await Promise.all(names.map((name) => accounts.createGuest(name)));
  const clubs = await Promise.all(guests.map(({ managerId }) => clubOf(db, managerId)));
  const managers = bothSides((side) => ({ id: guests[side].managerId, name: names[side] }));
  const terms: Terms = {
    occasion: 'challenge',
    model: 'possession',
    squads: 'levelled',
    paceMs,
    readyMs: null,
    knockout: false,
    neutral: false,
    listed: false,
  } as Terms;
  const fixture = fixtures.draft({
    terms,
    managers,
    teams: bothSides((side) =>
      fieldTeam(clubs[side], managed ? 'manager' : 'normal', terms.squads, null, tunings.current),
    ),
  });
  const standing: ClockState = {
    ...firstClockState(fixture),
    status: 'live',
    anchor: { at: fixture.createdAt, moment, tick: Math.floor(moment / TICK_SECONDS) + 1, tickMs: paceMs },
    delegated: [!managed, !managed],
  };
  await db.transaction().execute(async (trx) => {
    await insertFixture(trx, fixture);
    const live = { status: standing.status, standing: JSON.stringify(standing), due: 1, epoch: 1 };
    await trx.updateTable('matches').set(live).where('id', '=', fixture.id).execute();
  });
  const { id, seed } = fixture;
  return {
    id,
    setup: setupOf(fixture),
    seed,
    paceMs,
    moment,
    managers,
    tokens: bothSides((side) => guests[side].token),
  };
}

/**
 * Fills a store with matches under way, as a clean stop would leave them. A short run then meets every part of a
 * match in its true proportion, breaks and final whistles too.
 */
export async function seedStore(folder: string, load: Load): Promise<SeededStore> {
  const settings = readSettings({ ...BENCH_SETTINGS, DUGOUT_DATA_DIR: folder });
  const { db, close } = await openStore(settings);
  const app = await createApp({ settings, db, clock: systemClock, log: pino(), tuning: readTuning() });
  const [from, to] = load.minutes;
  const momentOf = (index: number): number => Math.floor((from + ((to - from) * index) / load.matches) * TICK_SECONDS);
  const seeded: SeededMatch[] = [];
  while (seeded.length < load.matches) {
    const group = Array.from({ length: Math.min(AT_ONCE, load.matches - seeded.length) }, (_, index) =>
      seedMatch(app, load, momentOf(seeded.length + index)),
    );
    seeded.push(...(await Promise.all(group)));
  }
  await close();
  const listing = join(folder, 'matches.jsonl');
  writeFileSync(listing, seeded.map((match) => JSON.stringify(match)).join('\n'), { flush: true });
  const matches = seeded.map(({ id, paceMs, tokens }) => ({ id, paceMs, tokens }));
  return { database: join(folder, DATABASE_FILE), listing, matches };
}
