import { pino } from 'pino';
import { type App, createApp } from '../../../server/app.ts';
import { changeLeague } from '../../../server/competitions/leagues/change-league.ts';
import { CLOSE_ROUND_JOB } from '../../../server/competitions/leagues/settlement.ts';
import { systemClock } from '../../../server/platform/clock.ts';
import { scheduleJob } from '../../../server/platform/jobs/schedule.ts';
import { readSettings } from '../../../server/platform/settings.ts';
import { openStore } from '../../../server/platform/store/open.ts';
import { calendarOf } from '../../../shared/league/calendar.ts';
import { endRound } from '../../../shared/league/end-round.ts';
import { playRound } from '../../../shared/league/play-out.ts';
import { readTuning } from '../../../tuning/read.ts';
import { BENCH_SETTINGS } from '../../harness/measured-server.ts';

/** An aged league stops this many rounds before the end of a season. */
export const ROUNDS_LEFT = 3;

/** Plays on until `roundsLeft` remain of the season. The server's own job closes the last round, and so the season. */
async function playSeason({ db, clock, jobs, leagueTuning }: App, id: string, roundsLeft: number): Promise<void> {
  const closing = { kind: CLOSE_ROUND_JOB, subject: id };
  await db.transaction().execute(async (trx) => {
    await changeLeague(trx, id, clock.date(), async (locked) => {
      const lastRound = calendarOf((await locked.readWorld()).rules).length - 1 - roundsLeft;
      for (;;) {
        const played = playRound(await locked.readWorld(), leagueTuning);
        locked.takeStep(played);
        if (played.world.round >= lastRound) return;
        locked.takeStep(endRound(played.world, played.world, leagueTuning));
      }
    });
    await scheduleJob(trx, closing, 0);
  });
  if (!(await jobs.run(closing))) throw new Error(`A season of ${id} could not be closed.`);
}

/**
 * Gives the leagues of a stopped server so many finished seasons each, with their news, history and retired players.
 * The rules play the matches directly, which takes seconds where the server would take an hour, so none has a replay.
 */
export async function ageLeagues(dataDir: string, seasonsById: Map<string, number>): Promise<void> {
  const settings = readSettings({ ...BENCH_SETTINGS, DUGOUT_DATA_DIR: dataDir });
  const { db, close } = await openStore(settings);
  const app = await createApp({ settings, db, clock: systemClock, log: pino(), tuning: readTuning() });
  for (const [id, seasons] of seasonsById) {
    for (let season = 0; season < seasons; season++) await playSeason(app, id, 0);
    await playSeason(app, id, ROUNDS_LEFT);
  }
  await app.jobs.close();
  await close();
}
