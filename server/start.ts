import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { destination, type Logger, pino } from 'pino';
import type { Tuning } from '../shared/engine/tuning.ts';
import { readTuning } from '../tuning/read.ts';
import { type App, createApp } from './app.ts';
import { TokenWatch } from './identity/token-watch.ts';
import type { PushServiceRule } from './notifications/push-services.ts';
import { Pictures } from './pictures/pictures.ts';
import { CliError } from './platform/cli-error.ts';
import { systemClock } from './platform/clock.ts';
import type { Metrics } from './platform/metrics.ts';
import type { RedisLink } from './platform/redis.ts';
import type { Settings } from './platform/settings.ts';
import { openStore } from './platform/store/open.ts';
import { createHttpApp } from './transport/http/app.ts';
import { closeIfStillIdle } from './transport/http/keep-alive.ts';
import { createRoutes } from './transport/http/routes/index.ts';
import { admitSocket } from './transport/http/upgrades.ts';
import { Rooms } from './transport/rooms/rooms.ts';
import { WriteQueue } from './transport/rooms/write-queue.ts';

/** Room for every page to come back at once after a restart. */
const BACKLOG = 4096;
/** Longer than a proxy or a client keeps an idle connection, so that the server never closes one in use. */
const KEEP_ALIVE_MS = 75_000;
const LAST_ANSWERS_MS = 100;

export interface RunningServer {
  app: App;
  /** Stops every match where it stands, and lets go of the port and the store. */
  close(): Promise<void>;
}

async function listen(server: Server, { host, port }: Settings): Promise<number> {
  try {
    await once(server.listen(port, host, BACKLOG), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') {
      throw new CliError(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
    }
    throw new CliError(`Cannot listen on ${host}, port ${port}: ${message}`);
  }
}

function openLog({ logLevel }: Settings): Logger {
  // The log may be on the disk that has filled, and that must not end the process.
  const stderr = destination({ fd: 2, sync: true, maxLength: 1024 * 1024 }).on('error', () => {});
  // The pool hangs its connection, password and all, on an error.
  return pino({ level: logLevel, redact: { paths: ['err.client', 'err.detail'], remove: true } }, stderr);
}

function addGauges(metrics: Metrics, { matches, local }: App): void {
  metrics.gauge('matches', 'Matches in memory', () => matches.size);
  metrics.gauge('rooms', 'Open rooms', () => matchMaker.stats.local.roomCount);
  metrics.gauge('seats', 'Seats taken in those rooms', () => matchMaker.stats.local.ccu);
  metrics.gauge('peers', 'Other processes whose leases hold', () => local.peers.all.length);
}

/** Opens the store, and serves the app on one port. No setting gives `pushServiceOf`: it is for a test's stand-in. */
export async function startServer(
  settings: Settings,
  tuning: Tuning = readTuning(),
  pushServiceOf?: PushServiceRule,
): Promise<RunningServer> {
  const { cluster } = settings;
  const log = openLog(settings);
  const { db, leaseDb, urgentDb, close: closeStore } = await openStore(settings);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: 90_000, headersTimeout: 80_000 });
  server.on('timeout', closeIfStillIdle);
  let redis: RedisLink | undefined;
  try {
    if (cluster) redis = await (await import('./platform/redis.ts')).RedisLink.open(cluster.redisUrl, log);
    const metrics = settings.metricsToken ? new (await import('./platform/metrics.ts')).Metrics() : undefined;
    const app = await createApp({
      settings,
      db,
      leaseDb,
      urgentDb,
      clock: systemClock,
      log,
      tuning,
      redis,
      meter: metrics,
      pushServiceOf,
    });
    const { local, links } = app;
    if (metrics) addGauges(metrics, app);
    const tokenWatch = new TokenWatch(app);
    const pictures = new Pictures(app);
    const rooms = await Rooms.open({ ...app, tokenWatch, writeQueue: new WriteQueue() }, local.lease.id);
    server.on(
      'request',
      createHttpApp({ ...app, tokenWatch }, createRoutes({ ...app, tokenWatch, rooms, pictures, metrics })),
    );
    links.port = await listen(server, settings);
    local.lease.address = cluster ? (cluster.peerUrl ?? links.onNetwork) : null;
    rooms.attachTo(server, (request) => admitSocket(app, request));
    await app.start();
    log.info({ process: local.lease.id, url: links.local }, 'Started');

    const close = async (): Promise<void> => {
      if (cluster) await local.leave();
      const closed = new Promise((resolve) => server.close(resolve));
      tokenWatch.close();
      await app.close();
      rooms.close();
      await Promise.race([closed, sleep(LAST_ANSWERS_MS)]);
      app.peerClient.close();
      server.closeAllConnections();
      await pictures.close();
      await redis?.close();
      await closeStore();
      log.info({ process: local.lease.id }, 'Stopped');
    };
    return { app, close };
  } catch (error) {
    server.close();
    await redis?.close();
    await closeStore();
    throw error;
  }
}
