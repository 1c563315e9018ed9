import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, inject } from 'vitest';
import type { PushServiceRule } from '../../server/notifications/push-services.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { startServer } from '../../server/start.ts';
import { scratchFolder, spawnServer } from '../../server/testing/servers.ts';
import type { Tuning } from '../../shared/engine/tuning.ts';
import { readTuning } from '../../tuning/read.ts';
import type { Dugout, Wait } from '../connection/index.ts';
import { HOME_NETWORK_HOST } from './chromium.ts';

const TIMEOUT_MS = 60_000;

export interface ServerOptions {
  /** Changes the engine's odds, so that a test can count on an injury, or on none. */
  tune?: (tuning: Tuning) => void;
  /** Runs the server in a process of its own, which `crash` kills. */
  killable?: boolean;
  /** Further settings. They are read at each start, so a test can change them for a restart. */
  environment?: Record<string, string>;
  /** Lets a stand-in push service in. */
  pushServiceOf?: PushServiceRule;
}

let stoppedAt: number | undefined;
let lostMs = 0;
systemClock.now = () => stoppedAt ?? Date.now() - lostMs;

function restartClock() {
  lostMs = Date.now() - systemClock.now();
  stoppedAt = undefined;
}

/** The built page and a real server, for the tests of one suite. */
export function setUpPageServer({ tune, killable, environment: further, pushServiceOf }: ServerOptions = {}) {
  let folder: ReturnType<typeof scratchFolder>;
  let stop: (signal?: NodeJS.Signals) => Promise<unknown>;
  let port = '0';

  async function serve() {
    const dataDir = join(folder.path, 'data');
    const environment = {
      PORT: port,
      DUGOUT_HOSTS: HOME_NETWORK_HOST,
      DUGOUT_CLIENT_DIR: inject('pageFolder'),
      ...further,
    };
    if (killable) {
      ({ port, stop } = await spawnServer(dataDir, environment));
      return;
    }
    const tuning = structuredClone(readTuning());
    tune?.(tuning);
    const server = await startServer(readSettings({ ...environment, DUGOUT_DATA_DIR: dataDir }), tuning, pushServiceOf);
    port = new URL(server.app.links.local).port;
    stop = server.close;
  }

  beforeAll(async () => {
    folder = scratchFolder();
    await serve();
  }, 2 * TIMEOUT_MS);

  afterEach(restartClock);

  afterAll(async () => {
    await stop?.();
    folder.remove();
  }, TIMEOUT_MS);

  return {
    /** For the API, from Node. Pages opened here count as secure. */
    get url() {
      return `http://127.0.0.1:${port}`;
    },
    /** Waits for a match's countdown, and stops the server's clock during `act`, so that it cannot run out. */
    async whileHeld(manager: Dugout, id: string, kind: Wait['kind'], act: () => Promise<unknown>) {
      const live = manager.follow(id);
      const { facts } = await live.until(({ facts }) => facts.wait?.kind === kind || facts.status === 'finished');
      if (facts.status === 'finished') throw new Error(`The match ended without waiting for a ${kind}.`);
      stoppedAt = systemClock.now();
      await act().finally(() => live.close());
      restartClock();
    },
    crash: () => stop('SIGKILL'),
    restart: serve,
  };
}
