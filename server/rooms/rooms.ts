import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type IRoomCache, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import proxyAddress from 'proxy-addr';
import { WebSocket } from 'ws';
import { ROOM_EDITION } from '../../shared/protocol/room.ts';
import { PEER_HEADER } from '../cluster/courier.ts';
import { tunnel } from '../cluster/relay.ts';
import { CupRoom } from '../cup/cup-room.ts';
import { RunningCup } from '../cup/running-cup.ts';
import { isCrossSite } from '../http/origins.ts';
import { MAX_MESSAGE_BYTES, networkOf } from '../limits.ts';
import { Elsewhere } from '../match/roster.ts';
import type { RunningMatch } from '../match/running-match.ts';
import { unavailable } from '../refusal.ts';
import type { Services } from '../services.ts';
import { MatchRoom, type MatchTicket } from './match-room.ts';

/** Far enough above the limit that a message past it can still be answered. */
const MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES;
const ROOM_ADDRESS = /^\/([\w-]{1,64})\/[\w-]+\?/;

/** Seats are given by id, so a server that is alone keeps no list of rooms. Colyseus would search it at every closing. */
class UnlistedDriver extends LocalDriver {
  override async insert(): Promise<boolean> {
    return true;
  }

  override persist(): boolean {
    return true;
  }
}

/** Colyseus's matchmaker is one per process, however many servers the process starts. */
let matchMakerReady: Promise<void> | undefined;

async function startMatchMaker({ log, redis }: Services): Promise<void> {
  // Colyseus expects the global, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  // What it calls errors are mostly clients' doing, such as a seat that has expired.
  const quiet = (message: unknown): void => log.debug({ colyseus: String(message) });
  setLogger({ debug: quiet, info: quiet, trace: quiet, warn: quiet, error: quiet });
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(redis?.presence ?? new LocalPresence(), redis?.driver ?? new UnlistedDriver());
  matchMaker.defineRoomType('match', MatchRoom);
  matchMaker.defineRoomType('cup', CupRoom);
  await matchMaker.accept();
}

/** With an answer, because a load balancer takes a socket that just closes for a process that has failed. */
function turnAway(socket: Duplex): void {
  socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
}

type Subject = RunningMatch | RunningCup;

/** Opens a match's or a cup's room for its first seat. No matchmaking route is mounted, so only the server makes rooms. */
export class Rooms {
  private readonly listings = new WeakMap<Subject, Promise<IRoomCache>>();
  private readonly transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    // It would ping every socket at the same instant. Each `Line` sees to its own.
    pingInterval: 0,
  });

  private constructor(private readonly services: Services) {}

  static async open(services: Services): Promise<Rooms> {
    matchMakerReady ??= startMatchMaker(services);
    await matchMakerReady;
    return new Rooms(services);
  }

  attachTo(server: Server): void {
    this.transport.attachToServer(server, { filter: (request) => this.admit(request) });
  }

  async reserve(subject: Subject, ticket: MatchTicket): Promise<matchMaker.ISeatReservation & { edition: number }> {
    const [holder, where] =
      subject instanceof RunningCup
        ? [subject, { cup: subject.stored.id }]
        : [subject.custody, { match: subject.fixture.id }];
    // The second attempt is for a room that closed when its last viewer left.
    for (let attempt = 0; attempt < 2 && !holder.closed; attempt++) {
      const listing = this.listings.get(subject) ?? this.create(subject);
      this.listings.set(subject, listing);
      const seat = await listing
        .then((room) => this.seatIn(room, ticket))
        .catch((err: unknown) => {
          this.services.log.warn({ err, ...where }, 'A seat could not be reserved');
        });
      if (seat) return { ...seat, edition: ROOM_EDITION };
      if (this.listings.get(subject) === listing) this.listings.delete(subject);
    }
    throw holder.closed ? new Elsewhere() : unavailable();
  }

  close(): void {
    this.transport.shutdown();
  }

  /** True if the socket is for a room of this process. Any other is passed to its room's process, or closed. */
  private admit(request: IncomingMessage): boolean {
    const { host, limits, settings } = this.services;
    const socket: Duplex = request.socket;
    const owner = isCrossSite(request, settings.publicUrl) ? undefined : request.url?.match(ROOM_ADDRESS)?.[1];
    if (owner === host.lease.id) return true;
    socket.on('error', () => socket.destroy());
    if (owner === undefined || PEER_HEADER in request.headers) turnAway(socket);
    else {
      // Looking for an unknown process costs a query, so it counts as a request.
      limits
        .spend('requests', networkOf(proxyAddress(request, (_, hop) => hop < settings.proxies) ?? ''))
        .then(() => host.roster.find(owner))
        .then((peer) => (peer ? tunnel(this.services, peer, request, socket) : turnAway(socket)))
        .catch(() => turnAway(socket));
    }
    return false;
  }

  private async seatIn(listing: IRoomCache, ticket: MatchTicket): Promise<matchMaker.ISeatReservation | null> {
    const room = matchMaker.getLocalRoomById(listing.roomId);
    return room && !room.hasReachedMaxClients() ? matchMaker.reserveSeatFor(listing, {}, ticket) : null;
  }

  private async create(subject: Subject): Promise<IRoomCache> {
    const listing = await matchMaker.handleCreateRoom(subject instanceof RunningCup ? 'cup' : 'match', {});
    // The lease's id goes into the socket's path, where every process can tell whose room it is.
    listing.processId = this.services.host.lease.id;
    const room = matchMaker.getLocalRoomById(listing.roomId);
    if (subject instanceof RunningCup) (room as CupRoom).open(subject, this.services);
    else (room as MatchRoom).open(subject, this.services);
    return listing;
  }
}
