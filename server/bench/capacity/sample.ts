import { Dugout, type LiveMatch } from '../../../client/connection/index.ts';
import { TICK_SECONDS } from '../../../shared/engine/events.ts';
import { pageOf } from '../contenders.ts';
import { Crowd } from '../crowd.ts';
import { percentile } from '../percentile.ts';

/** The times at which one page heard a tick end, each less the time that the ticks before it should take. */
type Stretch = { at: number; offsetMs: number }[];

function summary(what: string, values: readonly number[]): string {
  const [median, most, worst] = [50, 99, 100].map((percent) => percentile(values, percent).toFixed(0));
  return `${values.length} ${what}: median ${median} ms, 99% ${most} ms, worst ${worst} ms`;
}

/** A few pages in a process that has little else to do, so that what they time is the server. */
export class Sample {
  private readonly crowd: Crowd;
  private readonly stretches: Stretch[] = [];
  private since = 0;

  constructor(private readonly url: string) {
    this.crowd = new Crowd((id, token) => pageOf(this.timed(new Dugout(this.url, token).follow(id)), token));
  }

  async watch(id: string): Promise<void> {
    await this.crowd.open(id, null);
  }

  async manage(id: string, token: string, everyMs: number): Promise<void> {
    this.crowd.manage(await this.crowd.open(id, token), everyMs);
  }

  /** What the pages met while `during` ran. A tick is late by how much longer it took to come than its page's quickest. */
  async measure(during: () => Promise<unknown>): Promise<string> {
    this.crowd.answerMs = [];
    this.since = performance.now();
    await during();
    const lateMs = this.stretches.flatMap((stretch) => {
      const quickest = Math.min(...stretch.map(({ offsetMs }) => offsetMs));
      return stretch.flatMap(({ at, offsetMs }) =>
        at < this.since || stretch.length < 5 ? [] : [offsetMs - quickest],
      );
    });
    return `  ${summary('ticks, late by', lateMs)}\n  ${summary('commands, answered in', this.crowd.answerMs)}`;
  }

  leave(): void {
    this.crowd.leave();
  }

  /** A wait sets the clock afresh, so it starts a new stretch. */
  private timed(live: LiveMatch): LiveMatch {
    let stretch: Stretch | null = null;
    let ticks = 0;
    live.subscribe(() => {
      const { view } = live.getSnapshot();
      if (!view) return;
      const ended = Math.floor((view.record.moment + 1) / TICK_SECONDS);
      const at = performance.now();
      if (view.facts.wait || view.facts.status !== 'live') stretch = null;
      else if (!stretch) {
        stretch = [];
        this.stretches.push(stretch);
      } else if (ended > ticks) stretch.push({ at, offsetMs: at - ended * view.facts.tickMs });
      ticks = ended;
    });
    return live;
  }
}
