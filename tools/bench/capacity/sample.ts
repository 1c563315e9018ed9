import { Dugout, type LiveMatch } from '../../../client/connection/index.ts';
import { TICK_GRID_MS } from '../../../server/matches/rules/clock-state.ts';
import { floorTo } from '../../../server/platform/grid.ts';
import { TICK_SECONDS } from '../../../shared/engine/events.ts';
import { percentile } from '../../harness/percentile.ts';
import { pageOf } from '../servers-under-test.ts';
import { SimulatedUsers } from '../simulated-users.ts';

/** With fewer, the quickest may have been late itself. */
export const FEWEST_TICKS = 5;
/** The server and the pages read one system clock, but each rounds it. */
const ROUNDING_MS = 2;
/** For the 99th percentile. */
const TARGETS_MS = { ticks: 100, commands: 50 };

/** When one page heard each tick end, and that time less the time that the ticks before it should take. */
type Stretch = { tick: string; at: number; offsetMs: number }[];

/** Ticks are due on the server's grid, at the step before a stretch's quickest came. So fan-out and queueing count too. */
function dueTimesOf(stretches: readonly Stretch[]): Map<string, number> {
  const due = new Map<string, number>();
  for (const stretch of stretches.filter(({ length }) => length >= FEWEST_TICKS)) {
    const onTime = floorTo(Math.min(...stretch.map(({ offsetMs }) => offsetMs)) + ROUNDING_MS, TICK_GRID_MS);
    for (const { tick, at, offsetMs } of stretch) due.set(tick, Math.min(due.get(tick) ?? at, at - offsetMs + onTime));
  }
  return due;
}

function summary(what: string, values: readonly number[], targetMs: number): string {
  if (values.length === 0) return `0 ${what}: none came in that time`;
  const [median, most, worst] = [50, 99, 100].map((percent) => percentile(values, percent).toFixed(0));
  const verdict = `target ${targetMs} ms${Number(most) < targetMs ? '' : ', MISSED'}`;
  return `${values.length} ${what}: median ${median} ms, 99% ${most} ms (${verdict}), worst ${worst} ms`;
}

/** A few pages in a process that has little else to do, so that what they time is the server. */
export class Sample {
  private readonly users: SimulatedUsers;
  private readonly stretches: Stretch[] = [];
  private since = 0;

  constructor(private readonly url: string) {
    this.users = new SimulatedUsers((id, token) => pageOf(this.timed(new Dugout(this.url, token).follow(id)), token));
  }

  async watch(id: string): Promise<void> {
    await this.users.open(id, null);
  }

  async manage(id: string, token: string, everyMs: number): Promise<void> {
    this.users.manage(await this.users.open(id, token), everyMs);
  }

  /** What the pages met while `during` ran. */
  async measure(during: () => Promise<unknown>): Promise<string> {
    this.users.answerMs = [];
    this.since = Date.now();
    await during();
    const due = dueTimesOf(this.stretches);
    const lateMs = this.stretches
      .flat()
      .flatMap(({ tick, at }) => (at >= this.since && due.has(tick) ? at - (due.get(tick) as number) : []));
    const ticks = summary('ticks, late by', lateMs, TARGETS_MS.ticks);
    return `  ${ticks}\n  ${summary('commands, answered in', this.users.answerMs, TARGETS_MS.commands)}`;
  }

  leave(): void {
    this.users.leave();
  }

  /** A wait sets the clock afresh, so it starts a new stretch. */
  private timed(live: LiveMatch): LiveMatch {
    let stretch: Stretch | null = null;
    let ticks = 0;
    live.subscribe(() => {
      const { view } = live.getSnapshot();
      if (!view) return;
      const ended = Math.floor((view.record.moment + 1) / TICK_SECONDS);
      const at = Date.now();
      if (view.facts.wait || view.facts.status !== 'live') stretch = null;
      else if (!stretch) {
        stretch = [];
        this.stretches.push(stretch);
      } else if (ended > ticks)
        stretch.push({ tick: `${view.card.id} ${ended}`, at, offsetMs: at - ended * view.facts.tickMs });
      ticks = ended;
    });
    return live;
  }
}
