import type { Refusal } from '../../shared/engine/notices.ts';
import type { Command, SentCommand } from '../../shared/protocol/commands.ts';
import { DugoutError, unreachable } from './errors.ts';

/** A change meant for half a minute ago may no longer be wanted. */
const GIVE_UP_MS = 30_000;
const RESEND_MS = 1000;

interface Unanswered {
  command: SentCommand;
  settle(error: DugoutError | null): void;
}

/** Commands that have no answer yet. The server ignores an id that it has stored, so resending is harmless. */
export class Outbox {
  private readonly unanswered = new Map<string, Unanswered>();
  /** `crypto.randomUUID` is missing over plain HTTP. Ids need only differ between one manager's tabs. */
  private readonly prefix = Math.random().toString(36).slice(2, 10);
  private count = 0;

  constructor(private readonly transmit: (command: SentCommand) => void) {}

  send(unnamed: Command): Promise<string> {
    const command = { ...unnamed, id: `${this.prefix}-${++this.count}` };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => settle(unreachable()), GIVE_UP_MS);
      const settle = (error: DugoutError | null): void => {
        clearTimeout(timer);
        this.unanswered.delete(command.id);
        if (error) reject(error);
        else resolve(command.id);
      };
      this.unanswered.set(command.id, { command, settle });
      this.transmit(command);
    });
  }

  answer(id: string, refusal: Refusal | null): void {
    if (refusal?.code === 'unavailable') setTimeout(() => this.resend(), RESEND_MS);
    else this.unanswered.get(id)?.settle(refusal && new DugoutError(refusal.code, refusal.message));
  }

  resend(): void {
    for (const { command } of this.unanswered.values()) this.transmit(command);
  }

  abandon(error: DugoutError): void {
    for (const { settle } of this.unanswered.values()) settle(error);
  }
}
