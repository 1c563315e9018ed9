import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { Dugout, type LiveMatch } from '../../client/connection/index.ts';
import { keepPlaying } from '../../server/testing/players.ts';
import { MeasuredServer } from '../harness/measured-server.ts';
import type { SeededStore } from '../harness/seed-store.ts';
import { openBarePage } from './bare-page.ts';
import type { Programs } from './programs.ts';
import { type Page, sdkPage } from './sdk-page.ts';
import type { StockState } from './stock/state.ts';

export interface ServerUnderTest {
  name: string;
  start(programs: Programs, store: SeededStore, scratch: string): Promise<MeasuredServer>;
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

export const DUGOUT: ServerUnderTest = {
  name: 'dugout',
  start({ dugout }, { database }, scratch) {
    // Flushed now, or the disk would be busy with the copy in the middle of the run.
    writeFileSync(join(scratch, basename(database)), readFileSync(database), { flush: true });
    return MeasuredServer.start(dugout, ['serve', '--data-dir', scratch]);
  },
  open: (url, id, token) => pageOf(new Dugout(url, token).follow(id), token),
};

/** At a fast pace, thousands of whole pages would take most of a core. These ask the same of the server. */
export const DUGOUT_WITH_BARE_PAGES: ServerUnderTest = { ...DUGOUT, open: openBarePage };

export const STOCK: ServerUnderTest = {
  name: 'stock',
  start: ({ stock }, { listing }) => MeasuredServer.start(stock, [listing]),
  async open(url, id, token) {
    const room = await new Client(url).joinById<StockState>(id, { token }).catch(() => null);
    // The match is over already, and its room has gone.
    if (!room) return { send: async () => {}, finished: Promise.resolve(), close: () => {} };
    let status = '';
    const page = sdkPage(room, (state, send) => {
      if (state.status === 'break' && status !== 'break' && token) void send({ type: 'ready' });
      status = state.status;
      return status === 'over';
    });
    await new Promise((resolve) => room.onStateChange.once(resolve));
    return page;
  },
};

export const DURABLE: ServerUnderTest = {
  ...STOCK,
  name: 'durable stock',
  start: ({ stock }, { listing }, scratch) => MeasuredServer.start(stock, [listing, join(scratch, 'journal.db')]),
};
