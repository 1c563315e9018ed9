import { deflateRawSync } from 'node:zlib';
import type { Client } from '@colyseus/core';
import { z } from 'zod';
import { checkNotRemoved } from '../../../shared/cup/cup.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import { commandSchema } from '../../../shared/protocol/commands.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import type { ServerMessages } from '../../../shared/protocol/room.ts';
import { encodeStory } from '../../../shared/protocol/story-code.ts';
import { recordAt } from '../../../shared/view/record.ts';
import type { ChatSubject } from '../../chat/lines.ts';
import { readCup } from '../../competitions/read-cup.ts';
import { runningCard } from '../../matches/cards.ts';
import { sideOf } from '../../matches/rules/fixture.ts';
import type { RunningMatch } from '../../matches/running/running-match.ts';
import { parseOrRefuse } from '../../platform/validation.ts';
import { ChatRoom, type RoomDeps, type Viewer } from './chat-room.ts';
import { Feed } from './feed.ts';
import type { Ticket } from './guarded-room.ts';
import type { MatchRoomState } from './match-room-state.ts';
import type { SocketWriter } from './socket-writer.ts';

const COMMAND = z.compile(commandSchema);
const COMMAND_TYPES = commandSchema.options.map((option) => option.shape.type.value);

/** Translates between a running match and Colyseus. The room comes and goes with its viewers; the match does not. */
export class MatchRoom extends ChatRoom<MatchRoomState> {
  protected deps!: RoomDeps;
  private match!: RunningMatch;
  private feed!: Feed;
  private stopBroadcast: () => void = () => {};

  open(match: RunningMatch, deps: RoomDeps): void {
    this.match = match.refresh();
    this.deps = deps;
    this.feed = new Feed(match, {
      patch: this.patch,
      resendStories: () => {
        for (const [client, viewer] of this.viewers) if (viewer.hasStory) this.sendStoryNow(client, viewer);
      },
      close: () => void this.disconnect(),
    });
    this.state = this.feed.scoreboard.state;
    this.listen();
    this.handle('command', (_, viewer, message) => this.command(viewer, message), true);
    for (const type of COMMAND_TYPES) {
      this.handle(type, (_, viewer, message) => this.command(viewer, { ...(message as object), type }), true);
    }
    this.stopBroadcast = match.broadcastTo(this.feed);
  }

  override onDispose(): void {
    super.onDispose();
    this.stopBroadcast();
  }

  protected async checkSpeaker({ id }: Manager): Promise<void> {
    const { cupId } = this.match.fixture.terms;
    if (cupId) checkNotRemoved((await readCup(this.deps.db, cupId)).cup, id);
  }

  protected addViewer(client: Client, ticket: Ticket, writer: SocketWriter): void {
    const side = sideOf(this.match.fixture, ticket.manager);
    this.viewers.set(client, { side, hasStory: false, leave: this.match.attend(side), ...ticket });
    writer.deferred = side === null;
    if (side) this.feed.addManager(client, side, ticket.language);
  }

  protected override removeViewer(client: Client): void {
    super.removeViewer(client);
    this.feed.remove(client);
  }

  protected get subject(): ChatSubject {
    return { kind: 'match', id: this.match.fixture.id };
  }

  private async command({ side, manager, address }: Viewer, message: unknown): Promise<void> {
    if (!side || !manager) throw refuse('not-a-manager');
    await this.deps.limits.spend('commands', manager.id);
    await this.match.command(side, parseOrRefuse(COMMAND, message), { address, bySeat: true });
  }

  protected async sendStory(client: Client, viewer: Viewer): Promise<void> {
    await this.deps.yieldTurn();
    if (this.viewers.has(client)) this.sendStoryNow(client, viewer);
  }

  /** It ends where the state stands, so that a newcomer costs nobody else a patch. */
  private sendStoryNow(client: Client, viewer: Viewer): void {
    const { match } = this;
    const { side, origin, language } = viewer;
    viewer.hasStory = true;
    // Later orders say what has changed since the last, so the last must agree with the story.
    if (side) this.feed.sendOrders(true);
    const { now } = match.runner;
    const story = encodeStory({
      card: runningCard(match, origin),
      record: recordAt(match.phase.record(), this.state.moment),
      bench: side && match.bench(side, origin, language),
      chat: this.chatLines,
    });
    const packed = deflateRawSync(story);
    client.send('story', { now, ageMs: now - this.feed.patchedAt, packed } satisfies ServerMessages['story']);
  }
}
