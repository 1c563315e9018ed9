import type { Client } from '@colyseus/core';
import type { CupRoomState, CupServerMessages, LiveScore } from '../../../shared/protocol/cup-room.ts';
import type { OwnerCall } from '../../ownership/peer-calls.ts';
import { sharedCall } from '../../platform/queue.ts';
import { Alarm } from '../../platform/scheduler.ts';
import { ChatRoom, type RoomDeps, type Viewer } from './chat-room.ts';
import { CupState, showScores } from './cup-state.ts';

const SCORES_EVERY_MS = 1000;
/** Results that come together travel together. */
const NEWS_GAP_MS = 200;

export interface CompetitionRoomDeps extends RoomDeps {
  liveScores: OwnerCall<[], LiveScore>;
}

/** Shows a cup or a league. Scores are the room's state; the rest comes as a story, then as news of what has changed. */
export abstract class CompetitionRoom extends ChatRoom<CupState> {
  protected abstract override readonly deps: CompetitionRoomDeps;
  /** One at a time, so that news never overtakes news. */
  protected readonly show = sharedCall(() => this.catchUp());
  private readonly invitesSent = new WeakMap<Viewer, string | null>();
  private readonly alarm = new Alarm(() => this.ring());
  private shownAt = 0;

  /** Tells the viewers what has changed since it was last called. */
  protected abstract catchUp(): Promise<void>;
  /** Null for a viewer who may not have it. */
  protected abstract inviteFor(viewer: Viewer): string | null;

  showSoon(): void {
    this.deps.scheduler.set(this.alarm, this.shownAt + NEWS_GAP_MS);
  }

  override onDispose(): void {
    super.onDispose();
    this.deps.scheduler.discard(this.alarm);
  }

  protected begin(): void {
    this.state = new CupState().assign({ present: '', standIn: false });
    this.showSoon();
  }

  protected tellStory<Story>(client: Client, viewer: Viewer, story: Story): void {
    client.send('story', { now: this.deps.scheduler.clock.now(), chat: this.chatLines, ...story });
    viewer.hasStory = true;
    this.tellInvites([[client, viewer]]);
  }

  protected tellInvites(viewers: Iterable<[Client, Viewer]> = this.viewers): void {
    for (const [client, viewer] of viewers) {
      if (!viewer.hasStory) continue;
      const url = this.inviteFor(viewer);
      if (url === this.invitesSent.get(viewer)) continue;
      client.send('invite', { url } satisfies CupServerMessages['invite']);
      this.invitesSent.set(viewer, url);
    }
  }

  protected async showState(matchIds: string[], rest: Partial<Omit<CupRoomState, 'scores'>>): Promise<void> {
    showScores(this.state, matchIds, await this.deps.liveScores.askHeld(matchIds));
    this.state.assign(rest);
    this.patch();
  }

  private ring(): void {
    this.shownAt = this.deps.scheduler.clock.now();
    this.deps.scheduler.set(this.alarm, this.shownAt + SCORES_EVERY_MS);
    const { kind, id } = this.subject;
    this.show().catch((err) => this.deps.log.error({ err, [kind]: id }, `A ${kind} cannot be shown`));
  }
}
