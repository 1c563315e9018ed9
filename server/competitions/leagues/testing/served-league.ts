import { pino } from 'pino';
import { type NewLeague, newLeagueSchema, readySchema } from '../../../../shared/protocol/leagues.ts';
import { readTuning } from '../../../../tuning/read.ts';
import { createApp } from '../../../app.ts';
import type { PushServiceRule } from '../../../notifications/push-services.ts';
import { readSettings } from '../../../platform/settings.ts';
import { openSqlite } from '../../../platform/store/embedded.ts';
import { FakeClock } from '../../../testing/fake-clock.ts';
import { readLeague } from '../read-league.ts';
import { viewOf } from '../view.ts';

/** Time for any match at the pace that these leagues have, extra time and penalties too. */
export const MATCH_MS = 4000;

/** A started league of four, on a real store and a fake clock. Its `view` does not count as a visit. */
export async function servedLeague(order: Partial<NewLeague>, people: number, pushServiceOf?: PushServiceRule) {
  const [db, clock] = [await openSqlite(':memory:'), new FakeClock()];
  const errors: string[] = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
  const boot = async () => {
    const booted = await createApp({ settings: readSettings({}), db, clock, log, tuning: readTuning(), pushServiceOf });
    await booted.start();
    return booted;
  };
  let app = await boot();
  const newManager = async (name: string) => (await app.accounts.createGuest(name)).managerId;
  const managers: string[] = [];
  for (let count = 0; count < people; count++) managers.push(await newManager(`Manager ${count}`));
  const wanted = { name: 'League', size: 4, legs: 1, paceMs: 10, schedule: { type: 'ready' }, ...order };
  const maker = { manager: { id: managers[0] }, address: '' };
  const { id, invite } = await app.leagueActions.create(maker, newLeagueSchema.parse(wanted));
  const clubs: string[] = [];
  for (const manager of managers) clubs.push(await app.leagueActions.join(id, manager, { invite }));
  await app.leagueActions.start(id, managers[0]);
  /** Jobs that are overdue together, such as a reminder and its kick-off, each take a turn of the event loop. */
  const runOverdueJobs = async () => {
    for (let turn = 0; turn < 10; turn++) await clock.run(0);
  };
  const view = async () => viewOf(db, app.leagueTuning, await readLeague(db, id));
  return {
    db,
    clock,
    errors,
    id,
    invite,
    managers,
    clubs,
    newManager,
    view,
    get app() {
      return app;
    },
    get actions() {
      return app.leagueActions;
    },
    async ready(manager: string, said: object = {}) {
      const { round } = (await readLeague(db, id)).league;
      await app.leagueActions.ready(id, manager, readySchema.parse({ round, ...said }));
    },
    /** As if the server had been on and idle until then. */
    async runTo(at: number | null) {
      clock.skip(Math.max(0, (at as number) - clock.date() - 1000));
      await clock.run((at as number) - clock.date() + 100);
      await runOverdueJobs();
    },
    async restartAfter(offMs: number) {
      await app.close();
      clock.skip(offMs);
      app = await boot();
      await clock.run(100);
      await runOverdueJobs();
    },
  };
}
