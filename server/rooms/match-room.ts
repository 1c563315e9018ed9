import { deflateRawSync } from 'node:zlib';
import type { Client, MessageContext } from '@colyseus/core';
import type { Refusal } from '../../shared/engine/notices.ts';
import { SIDES, type Side } from '../../shared/engine/sides.ts';
import { commandSchema } from '../../shared/protocol/commands.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { ServerMessages } from '../../shared/protocol/room.ts';
import { encodeStory, STORY_WORDS } from '../../shared/protocol/story-code.ts';
import { isEmpty, type MatchRecord, recordAt } from '../../shared/view/record.ts';
import type { News } from '../match/audience.ts';
import { runningCard } from '../match/cards.ts';
import { sideOf } from '../match/fixture.ts';
import { notAManager, type RunningMatch } from '../match/running-match.ts';
import { parseOrRefuse } from '../refusal.ts';
import { GuardedRoom, type RoomServices, type Ticket } from './guarded-room.ts';
import type { Line } from './line.ts';
import { type MatchState, Scoreboard } from './match-state.ts';
import { mayChangeDesk, OrdersSent } from './orders-sent.ts';
import { chatLineOf, cheerOf, refusalFrom } from './talk.ts';

export interface MatchTicket extends Ticket {
  manager: Manager | null;
  /** For the links in the story. */
  origin: string;
}

interface Viewer extends MatchTicket {
  side: Side | null;
  hasStory: boolean;
  leave(): void;
}

/** A story's parts are unlike each other, so it is smaller when each block holds little of it. */
const DEFLATING = { memLevel: 4, dictionary: Buffer.from(STORY_WORDS) };
const COMMAND_TYPES = commandSchema.options.map((option) => option.shape.type.value);

function idIn(message: unknown): string | null {
  const id = commandSchema.options[0].shape.id.safeParse((message as { id?: unknown } | null)?.id);
  return id.success ? id.data : null;
}

function tell<T extends keyof ServerMessages>(client: Client, type: T, message: ServerMessages[T]): void {
  client.send(type, message);
}

/** Translates between a running match and Colyseus. The room comes and goes with its viewers; the match does not. */
export class MatchRoom extends GuardedRoom<MatchState, MatchTicket> {
  protected services!: RoomServices;
  private match!: RunningMatch;
  private scoreboard!: Scoreboard;
  private teams!: MatchRecord['teams'];
  /** When the state was last brought up to the match's moment. */
  private patchedAt = 0;
  private readonly viewers = new Map<Client, Viewer>();
  private readonly managers = SIDES.map((side) => ({ side, clients: new Set<Client>(), sent: new OrdersSent(side) }));
  private privateEdition = -1;
  private stopBroadcast: () => void = () => {};

  open(match: RunningMatch, services: RoomServices): void {
    this.match = match.refresh();
    this.services = services;
    this.scoreboard = new Scoreboard(match.stage.record());
    this.state = this.scoreboard.state;
    this.show('fixture');
    this.handle('story', (client, viewer) => this.tellStory(client, viewer));
    this.handle('chat', (_, viewer, message) => this.chat(viewer, message));
    this.handle('react', (client, viewer, message) => this.react(client, viewer, message));
    this.handle('command', (_, viewer, message) => this.command(viewer, message), true);
    for (const type of COMMAND_TYPES) {
      this.handle(type, (_, viewer, message) => this.command(viewer, { ...(message as object), type }), true);
    }
    this.onMessage('*', (client) => this.refuse(client, { code: 'invalid', message: 'There is no such message.' }));
    this.stopBroadcast = match.broadcastTo({ tell: (news) => this.show(news), close: () => void this.disconnect() });
  }

  override onDispose(): void {
    this.stopBroadcast();
  }

  protected admit(client: Client, ticket: MatchTicket, line: Line): void {
    const side = sideOf(this.match.fixture, ticket.manager);
    this.viewers.set(client, { ...ticket, side, hasStory: false, leave: this.match.attend(side) });
    const manager = this.managers.find((each) => each.side === side);
    if (!manager) return;
    line.urgent = true;
    manager.clients.add(client);
    manager.sent = new OrdersSent(manager.side);
    this.sendOrders(false);
  }

  protected dismiss(client: Client): void {
    this.viewers.get(client)?.leave();
    this.viewers.delete(client);
    for (const { clients } of this.managers) clients.delete(client);
  }

  protected refuse(client: Client, error: Refusal): void {
    tell(client, 'answer', { id: null, error });
  }

  /** An honest mistake gets an answer, never a closed socket. A request gets the answer as its response. */
  private handle(
    type: string,
    handler: (client: Client, viewer: Viewer, message: unknown) => Promise<void>,
    acknowledge: boolean = false,
  ): void {
    this.onMessage(type, async (client: Client, message: unknown, context: MessageContext) => {
      const viewer = this.viewers.get(client);
      if (!viewer) return;
      const error = await refusalFrom(this.services, handler(client, viewer, message), {
        match: this.match.fixture.id,
      });
      const answer = { id: idIn(message), error };
      if (context.id === undefined && (error || acknowledge)) tell(client, 'answer', answer);
      return answer;
    });
  }

  private async command({ side, manager }: Viewer, message: unknown): Promise<void> {
    if (!side || !manager) throw notAManager();
    await this.services.limits.spend('commands', manager.id);
    await this.match.command(side, parseOrRefuse(commandSchema, message));
  }

  private async chat(viewer: Viewer, message: unknown): Promise<void> {
    this.broadcast('chat', await chatLineOf(this.services, this.match.audience, viewer, message));
  }

  private async react({ sessionId }: Client, viewer: Viewer, message: unknown): Promise<void> {
    this.broadcast('cheer', await cheerOf(this.services, { roomId: this.roomId, sessionId }, viewer, message));
  }

  private async tellStory(client: Client, viewer: Viewer): Promise<void> {
    await this.services.limits.spend('stories', client.sessionId);
    viewer.hasStory = true;
    this.sendStory(client, viewer);
  }

  /** It ends where the state stands, so that a newcomer costs nobody else a patch. */
  private sendStory(client: Client, { side, origin }: Viewer): void {
    const { match } = this;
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
      for (const [client, viewer] of this.viewers) if (viewer.hasStory) this.sendStory(client, viewer);
    }
    const stirred = play.events.some(mayChangeDesk);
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
