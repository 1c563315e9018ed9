import type { Client, MessageContext } from '@colyseus/core';
import type { Refusal } from '../../shared/engine/notices.ts';
import { SIDES, type Side } from '../../shared/engine/sides.ts';
import { commandSchema } from '../../shared/protocol/commands.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { ServerMessages } from '../../shared/protocol/room.ts';
import type { News } from '../match/audience.ts';
import { runningCard } from '../match/cards.ts';
import { sideOf } from '../match/fixture.ts';
import { notAManager, type RunningMatch } from '../match/running-match.ts';
import { parseOrRefuse } from '../refusal.ts';
import { GuardedRoom, type RoomServices, type Ticket } from './guarded-room.ts';
import { createMatchState, type MatchState, showFacts, showPlay } from './match-state.ts';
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
  private readonly viewers = new Map<Client, Viewer>();
  private readonly managers = SIDES.map((side) => ({ side, clients: new Set<Client>(), sent: new OrdersSent(side) }));
  private privateEdition = -1;
  private stopBroadcast: () => void = () => {};

  open(match: RunningMatch, services: RoomServices): void {
    this.match = match.refresh();
    this.services = services;
    this.state = createMatchState(match.stage.record());
    showFacts(this.state, match.facts());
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

  protected admit(client: Client, ticket: MatchTicket): void {
    const side = sideOf(this.match.fixture, ticket.manager);
    this.viewers.set(client, { ...ticket, side, hasStory: false, leave: this.match.attend(side) });
    const manager = this.managers.find((each) => each.side === side);
    if (!manager) return;
    manager.clients.add(client);
    manager.sent = new OrdersSent(manager.side);
    this.sendOrders();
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
    // So that the newcomer's clock starts from now, and not from the last thing that happened.
    this.match.custody.advance();
    viewer.hasStory = true;
    this.sendStory(client, viewer);
  }

  private sendStory(client: Client, { side, origin }: Viewer): void {
    const { match } = this;
    tell(client, 'story', {
      now: match.custody.now,
      card: runningCard(match, origin),
      record: match.stage.record(),
      bench: side && match.bench(side, origin),
      chat: match.audience.chat,
    });
  }

  private show(news: News): void {
    const { stage } = this.match;
    const play = showPlay(this.state, stage.record());
    showFacts(this.state, this.match.facts());
    this.broadcastPatch();
    if (news === 'fixture') {
      for (const [client, viewer] of this.viewers) if (viewer.hasStory) this.sendStory(client, viewer);
    }
    const { privateEdition } = this.match;
    if (privateEdition === this.privateEdition && !play.events.some(mayChangeDesk)) return;
    this.privateEdition = privateEdition;
    this.sendOrders();
  }

  private sendOrders(): void {
    for (const { clients, sent } of this.managers) {
      const orders = clients.size > 0 && sent.changes(this.match.stage);
      if (orders) for (const client of clients) tell(client, 'orders', orders);
    }
  }
}
