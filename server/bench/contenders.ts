import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { Dugout, type LiveMatch } from '../../client/connection/index.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { ServerMessages } from '../../shared/protocol/room.ts';
import { keepPlaying } from '../testing/players.ts';
import { BENCH_SETTINGS, type Field } from './field.ts';
import { MeasuredServer, type Programs } from './measured-server.ts';
import type { StockState } from './stock/state.ts';

/** One person's open page. It is closed at the final whistle. */
export interface Page {
  /** Resolves when the server answers, whatever the answer. */
  send(command: Command): Promise<unknown>;
  finished: Promise<unknown>;
  close(): void;
}

export interface Contender {
  name: 'stock' | 'dugout';
  start(programs: Programs, field: Field, scratch: string): Promise<MeasuredServer>;
  /** Resolves once the page has the match so far. A spectator has no token. */
  open(url: string, id: string, token: string | null): Promise<Page>;
}

export async function pageOf(live: LiveMatch, token: string | null): Promise<Page> {
  if (token) keepPlaying(live);
  await live.until(() => true);
  const close = (): void => live.close();
  const finished = live.until(({ facts }) => facts.status === 'finished').then(close, close);
  return { send: (command) => live.send(command).catch(() => {}), finished, close };
}

export const DUGOUT: Contender = {
  name: 'dugout',
  start({ dugout, probe }, { database }, scratch) {
    // Flushed now, or the disk would be busy with the copy in the middle of the run.
    writeFileSync(join(scratch, basename(database)), readFileSync(database), { flush: true });
    return MeasuredServer.start(dugout, ['serve', '--data-dir', scratch], probe, BENCH_SETTINGS);
  },
  open: (url, id, token) => pageOf(new Dugout(url, token).follow(id), token),
};

export const STOCK: Contender = {
  name: 'stock',
  start: ({ stock, probe }, { listing }) => MeasuredServer.start(stock, [listing], probe),
  async open(url, id, token) {
    const room = await new Client(url).joinById<StockState>(id, { token }).catch(() => null);
    // The match is over already, and its room has gone.
    if (!room) return { send: async () => {}, finished: Promise.resolve(), close: () => {} };
    room.reconnection.enabled = false;
    const awaited = new Map<string | null, () => void>();
    let sent = 0;
    const send = (command: Command): Promise<void> =>
      new Promise((answered) => {
        awaited.set(String(++sent), answered);
        room.send('command', { ...command, id: String(sent) });
      });
    room.onMessage('answer', ({ id }: ServerMessages['answer']) => awaited.get(id)?.());
    room.onMessage('*', () => {});
    const close = (): void => room.connection.close();
    let status = '';
    const finished = new Promise<void>((resolve) => {
      room.onStateChange((state) => {
        if (state.status === status) return;
        status = state.status;
        if (status === 'break' && token) void send({ type: 'ready' });
        if (status === 'over') resolve();
      });
    }).then(close);
    await new Promise((resolve) => room.onStateChange.once(resolve));
    return { send, finished, close };
  },
};
