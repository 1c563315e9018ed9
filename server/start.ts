import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { destination, pino } from 'pino';
import type { Tuning } from '../shared/engine/tuning.ts';
import { readTuning } from '../tuning/read.ts';
import { HostError } from './host-error.ts';
import { createApp } from './http/app.ts';
import { systemClock } from './match/clock.ts';
import { Rooms } from './rooms/rooms.ts';
import { openServices, type Services } from './services.ts';
import type { Settings } from './settings.ts';
import { openDataFolder } from './store/embedded.ts';

/** Room for every page to come back at once after a restart. */
const BACKLOG = 4096;
/** Longer than a proxy or a client keeps an idle connection, so that the server never closes one in use. */
const KEEP_ALIVE_MS = 75_000;
const LAST_ANSWERS_MS = 100;

export interface RunningServer {
  services: Services;
  /** Stops every match where it stands, and lets go of the port and the data folder. */
  close(): Promise<void>;
}

async function listen(server: Server, { host, port }: Settings): Promise<number> {
  try {
    await once(server.listen(port, host, BACKLOG), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') {
      throw new HostError(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
    }
    throw new HostError(`Cannot listen on ${host}, port ${port}: ${message}`);
  }
}

export async function startServer(settings: Settings, tuning: Tuning = readTuning()): Promise<RunningServer> {
  const log = pino({ level: settings.logLevel }, destination({ fd: 2, sync: true }));
  const store = await openDataFolder(settings.dataDir);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: 90_000, headersTimeout: 80_000 });
  try {
    const services = await openServices({ settings, db: store.db, clock: systemClock, log }, tuning);
    const rooms = await Rooms.open(services);
    server.on('request', createApp({ ...services, rooms }));
    services.links.port = await listen(server, settings);
    rooms.attachTo(server);
    await services.host.start();
    await services.cups.start();
    const close = async (): Promise<void> => {
      const closed = new Promise((resolve) => server.close(resolve));
      await services.cups.close();
      await services.host.close();
      rooms.close();
      await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, LAST_ANSWERS_MS))]);
      server.closeAllConnections();
      await store.close();
    };
    return { services, close };
  } catch (error) {
    server.close();
    await store.close();
    throw error;
  }
}
