import type { Client } from '@colyseus/core';
import type { SentCommand } from '../../../shared/protocol/commands.ts';
import type { StockJournal } from './journal.ts';
import { StockRoom } from './room.ts';

/** The second baseline: the stock room, which stores each command before it answers. */
export function durableRoom(journal: StockJournal): typeof StockRoom {
  return class extends StockRoom {
    protected override acknowledge(client: Client, sent: SentCommand): void {
      const { id, ...command } = sent;
      journal.append([this.roomId, this.match.tick, client.userData, id, JSON.stringify(command)], () =>
        super.acknowledge(client, sent),
      );
    }
  };
}
