import type { Client, MessageContext } from '@colyseus/core';
import { z } from 'zod';
import type { Side } from '../../../shared/engine/sides.ts';
import { type Refusal, refusal, refuse } from '../../../shared/languages/refusal.ts';
import { wordRefusal } from '../../../shared/languages/word-refusal.ts';
import { chatSchema, reactionSchema } from '../../../shared/protocol/chat.ts';
import { commandSchema } from '../../../shared/protocol/commands.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import type { ChatLine, Cheer, ServerMessages } from '../../../shared/protocol/room.ts';
import type { Chat, Chats } from '../../chat/chats.ts';
import type { ChatSubject, NewLine } from '../../chat/lines.ts';
import type { Online } from '../../identity/online.ts';
import type { Store } from '../../platform/store/tables.ts';
import { toRefusal } from '../../platform/store/to-refusal.ts';
import { parseOrRefuse } from '../../platform/validation.ts';
import type { Yield } from '../../platform/yield.ts';
import { hasClosed } from './colyseus-internals.ts';
import { GuardedRoom, type GuardedRoomDeps, type Ticket } from './guarded-room.ts';

export interface RoomDeps extends GuardedRoomDeps {
  db: Store;
  chats: Chats;
  online: Online;
  yieldTurn: Yield;
}

export interface Viewer extends Ticket {
  side: Side | null;
  hasStory: boolean;
  leave(): void;
}

const ID = z.compile(commandSchema.options[0].shape.id);

function idIn(message: unknown): string | null {
  const id = ID.safeParse((message as { id?: unknown } | null)?.id);
  return id.success ? id.data : null;
}

/** What every kind of room shares: viewers who ask for the story, chat, react and are answered. */
export abstract class ChatRoom<State extends object> extends GuardedRoom<State> {
  protected abstract override readonly deps: RoomDeps;
  protected readonly viewers = new Map<Client, Viewer>();
  protected abstract readonly subject: ChatSubject;
  private chat: Chat | undefined;
  private readonly goOffline = new Map<Client, () => void>();

  protected abstract sendStory(client: Client, viewer: Viewer): Promise<void>;

  /** Call it before any seat is reserved. */
  async openChat(): Promise<void> {
    this.chat = await this.deps.chats.open(this.subject, {
      added: (line) => this.broadcast('chat', line),
      replaced: (lines) => this.broadcast('chat-lines', lines),
    });
    if (hasClosed(this)) this.chat.close();
  }

  override onJoin(client: Client): void {
    super.onJoin(client);
    const manager = this.viewers.get(client)?.manager;
    if (manager) this.goOffline.set(client, this.deps.online.hold(manager.id));
  }

  override onDispose(): void {
    this.chat?.close();
  }

  protected get chatLines(): ChatLine[] {
    return this.chat?.lines ?? [];
  }

  protected async say(line: NewLine): Promise<void> {
    await this.chat?.say(line);
  }

  protected async reloadChat(): Promise<void> {
    await this.chat?.reload();
  }

  /** Called before a manager's line or reaction is taken. A room refuses the speaker by throwing a refusal. */
  protected abstract checkSpeaker(manager: Manager): void | Promise<void>;

  /** `onChat` is told who speaks. */
  protected listen(onChat?: (manager: Manager) => void): void {
    const { limits } = this.deps;
    this.handle('story', async (client, viewer) => {
      await limits.spend('stories', client.sessionId);
      await this.sendStory(client, viewer);
    });
    this.handle('chat', async (_, { manager, side, address }, message) => {
      if (!manager) throw refuse('no-token.chat');
      onChat?.(manager);
      const { text, id } = parseOrRefuse(chatSchema, message);
      await limits.spendChatLine(manager.id, address);
      await this.checkSpeaker(manager);
      await this.say({ managerId: manager.id, side, text, messageId: id });
    });
    this.handle('react', async ({ sessionId }, { manager, side }, message) => {
      const { reaction } = parseOrRefuse(reactionSchema, message);
      await limits.spend('reactions', manager?.id ?? sessionId);
      if (manager) await this.checkSpeaker(manager);
      if (!side) await limits.spend('reactionsInRoom', this.roomId);
      this.broadcast('cheer', { reaction, side } satisfies Cheer);
    });
    this.onMessage('*', (client) => this.refuse(client, refusal('invalid.message-type')));
  }

  /** An honest mistake gets an answer, never a closed socket. A request gets the answer as its response. */
  protected handle(
    type: string,
    handler: (client: Client, viewer: Viewer, message: unknown) => Promise<void>,
    acknowledge: boolean = false,
  ): void {
    this.onMessage(type, async (client: Client, message: unknown, context: MessageContext) => {
      const viewer = this.viewers.get(client);
      if (!viewer) return;
      const answer: ServerMessages['answer'] = { id: idIn(message), error: null };
      try {
        await handler(client, viewer, message);
      } catch (error) {
        answer.error = wordRefusal(this.refusalFor(error), viewer.language);
      }
      if (context.id === undefined && (answer.error || acknowledge)) client.send('answer', answer);
      return answer;
    });
  }

  protected removeViewer(client: Client): void {
    this.viewers.get(client)?.leave();
    this.viewers.delete(client);
    this.goOffline.get(client)?.();
    this.goOffline.delete(client);
  }

  protected refuse(client: Client, refused: Refusal): void {
    const error = wordRefusal(refused, this.viewers.get(client)?.language);
    client.send('answer', { id: null, error } satisfies ServerMessages['answer']);
  }

  private refusalFor(err: unknown): Refusal {
    const known = toRefusal(err);
    if (!known) this.deps.log.error({ err, [this.subject.kind]: this.subject.id }, 'A message failed');
    return known ?? refusal('internal');
  }
}
