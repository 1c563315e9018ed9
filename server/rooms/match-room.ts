import { deflateRawSync } from 'node:zlib';
import type { Client } from '@colyseus/core';
import { SIDES } from '../../shared/engine/sides.ts';
import { commandSchema } from '../../shared/protocol/commands.ts';
import type { ServerMessages } from '../../shared/protocol/room.ts';
import { encodeStory, STORY_WORDS } from '../../shared/protocol/story-code.ts';
import { isEmpty, type MatchRecord, recordAt } from '../../shared/view/record.ts';
import type { News } from '../match/audience.ts';
import { runningCard } from '../match/cards.ts';
import { sideOf } from '../match/fixture.ts';
import { notAManager, type RunningMatch } from '../match/running-match.ts';
import { parseOrRefuse } from '../refusal.ts';
import type { RoomServices, Ticket } from './guarded-room.ts';
import type { Line } from './line.ts';
import { type MatchState, Scoreboard } from './match-state.ts';
import { mayChangeDesk, OrdersSent } from './orders-sent.ts';
import { TalkingRoom, type Viewer } from './talking-room.ts';

/** A story's parts are unlike each other, so it is smaller when each block holds little of it. */
const DEFLATING = { memLevel: 4, dictionary: Buffer.from(STORY_WORDS) };
const COMMAND_TYPES = commandSchema.options.map((option) => option.shape.type.value);

function tell<T extends keyof ServerMessages>(client: Client, type: T, message: ServerMessages[T]): void {
  client.send(type, message);
}

/** Translates between a running match and Colyseus. The room comes and goes with its viewers; the match does not. */
export class MatchRoom extends TalkingRoom<MatchState> {
  protected services!: RoomServices;
  private match!: RunningMatch;
  private scoreboard!: Scoreboard;
  private teams!: MatchRecord['teams'];
  /** When the state was last brought up to the match's moment. */
  private patchedAt = 0;
  private readonly managers = SIDES.map((side) => ({ side, clients: new Set<Client>(), sent: new OrdersSent(side) }));
  private privateEdition = -1;
  private stopBroadcast: () => void = () => {};

  open(match: RunningMatch, services: RoomServices): void {
    this.match = match.refresh();
    this.services = services;
    this.scoreboard = new Scoreboard(match.stage.record());
    this.state = this.scoreboard.state;
    this.show('fixture');
    this.listen(match.audience);
    this.handle('command', (_, viewer, message) => this.command(viewer, message), true);
    for (const type of COMMAND_TYPES) {
      this.handle(type, (_, viewer, message) => this.command(viewer, { ...(message as object), type }), true);
    }
    this.stopBroadcast = match.broadcastTo({ tell: (news) => this.show(news), close: () => void this.disconnect() });
  }

  override onDispose(): void {
    this.stopBroadcast();
  }

  protected admit(client: Client, ticket: Ticket, line: Line): void {
    const side = sideOf(this.match.fixture, ticket.manager);
    this.viewers.set(client, { ...ticket, side, hasStory: false, leave: this.match.attend(side) });
    const manager = this.managers.find((each) => each.side === side);
    if (!manager) return;
    line.urgent = true;
    manager.clients.add(client);
    manager.sent = new OrdersSent(manager.side);
    this.sendOrders(false);
  }

  protected override dismiss(client: Client): void {
    super.dismiss(client);
    for (const { clients } of this.managers) clients.delete(client);
  }

  protected get subject(): object {
    return { match: this.match.fixture.id };
  }

  private async command({ side, manager }: Viewer, message: unknown): Promise<void> {
    if (!side || !manager) throw notAManager();
    await this.services.limits.spend('commands', manager.id);
    await this.match.command(side, parseOrRefuse(commandSchema, message));
  }

  /** It ends where the state stands, so that a newcomer costs nobody else a patch. */
  protected tellStory(client: Client, viewer: Viewer): void {
    const { match } = this;
    const { side, origin } = viewer;
    viewer.hasStory = true;
    const { now } = match.custody;
    const story = encodeStory({
      card: runningCard(match, origin),
      record: recordAt(match.stage.record(), this.state.moment),
      bench: side && match.bench(side, origin),
      chat: match.audience.chat,
    });
    tell(client, 'story', { now, ageMs: now - this.patchedAt, packed: deflateRawSync(story, DEFLATING) });
  }

  private show(news: News): void {
    const { match, scoreboard } = this;
    const play = match.stage.playSince(this.state.moment);
    if (news === 'fixture') this.teams = match.stage.record().teams;
    const newFacts = news !== 'play' && news !== 'tick' && scoreboard.showFacts(match.facts());
    if (newFacts || !isEmpty(play) || (news !== 'play' && news !== 'update')) {
      scoreboard.showPlay(play, this.teams);
      this.patchedAt = match.custody.now;
      this.broadcastPatch();
    }
    if (news === 'fixture') {
      for (const [client, viewer] of this.viewers) if (viewer.hasStory) this.tellStory(client, viewer);
    }
    const stirred = news === 'stop' || play.events.some(mayChangeDesk);
    const edition = match.privateEdition();
    if (stirred || edition !== this.privateEdition) this.sendOrders(stirred);
    this.privateEdition = edition;
  }

  private sendOrders(stirred: boolean): void {
    for (const { clients, sent } of this.managers) {
      const orders = clients.size > 0 && sent.changes(this.match, stirred);
      if (orders) for (const client of clients) tell(client, 'orders', orders);
    }
  }
}
