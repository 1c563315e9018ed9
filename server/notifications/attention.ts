import { ATTENTION_EVERY_MS } from '../../shared/protocol/notification-kinds.ts';
import type { Clock } from '../platform/clock.ts';
import type { PubSub, Topic } from '../platform/pubsub.ts';

/** A phone may be locked before its page can say so, and until this has passed its owner misses notifications. */
export const ATTENTION_LASTS_MS = ATTENTION_EVERY_MS + 5000;

interface Report {
  managerId: string;
  page: string;
  looking: boolean;
}

const ATTENTION: Topic<Report> = { name: 'attention' };

/**
 * The page that each manager is looking at, on any device and through any process. A seat in a room cannot tell,
 * since a tab in the background keeps its seat. It is a hint: without it, a notification is only needless.
 */
export class Attention {
  /** The oldest first. */
  private readonly pages = new Map<string, { page: string; until: number }>();

  constructor(
    private readonly pubsub: PubSub,
    private readonly clock: Clock,
  ) {
    pubsub.subscribe(ATTENTION, (report) => this.receive(report));
  }

  report(report: Report): void {
    this.pubsub.publish(ATTENTION, report);
  }

  isOn(managerId: string, pages: readonly string[]): boolean {
    const last = this.pages.get(managerId);
    return last !== undefined && this.clock.now() < last.until && pages.includes(last.page);
  }

  private receive({ managerId, page, looking }: Report): void {
    const now = this.clock.now();
    if (looking || this.pages.get(managerId)?.page === page) this.pages.delete(managerId);
    if (looking) this.pages.set(managerId, { page, until: now + ATTENTION_LASTS_MS });
    for (const [id, { until }] of this.pages) {
      if (until > now) break;
      this.pages.delete(id);
    }
  }
}
