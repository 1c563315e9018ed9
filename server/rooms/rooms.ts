import type { Server } from 'node:http';
import { type IRoomCache, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { CupRoom, type CupRoomServices } from '../cup/cup-room.ts';
import { RunningCup } from '../cup/running-cup.ts';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import type { RunningMatch } from '../match/running-match.ts';
import { unavailable } from '../refusal.ts';
import type { RoomServices } from './guarded-room.ts';
import { MatchRoom, type MatchTicket } from './match-room.ts';

/** A socket that misses a ping is closed at the next, so a phone that vanishes is noticed within 30 s. */
const PING_MS = 15_000;
/** Far enough above the limit that a message past it can still be answered. */
const MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES;
const ROOM_ADDRESS = /^\/[\w-]+\/[\w-]+\?/;

/** Colyseus's matchmaker is one per process, however many servers the process starts. */
let matchMakerReady: Promise<void> | undefined;

async function startMatchMaker({ log }: RoomServices): Promise<void> {
  // What it calls errors are mostly clients' doing, such as a seat that has expired.
  const quiet = (message: unknown): void => log.debug({ colyseus: String(message) });
  setLogger({ debug: quiet, info: quiet, trace: quiet, warn: quiet, error: quiet });
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  matchMaker.defineRoomType('match', MatchRoom);
  matchMaker.defineRoomType('cup', CupRoom);
  await matchMaker.accept();
}

type Subject = RunningMatch | RunningCup;

/** Opens a match's or a cup's room for its first seat. No matchmaking route is mounted, so only the server makes rooms. */
export class Rooms {
  private readonly listings = new WeakMap<Subject, Promise<IRoomCache>>();
  private readonly transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    pingInterval: PING_MS,
    pingMaxRetries: 1,
  });

  private constructor(private readonly services: CupRoomServices) {}

  static async open(services: CupRoomServices): Promise<Rooms> {
    matchMakerReady ??= startMatchMaker(services);
    await matchMakerReady;
    return new Rooms(services);
  }

  attachTo(server: Server): void {
    this.transport.attachToServer(server, {
      filter: (request) => {
        const isRoom = ROOM_ADDRESS.test(request.url ?? '');
        if (!isRoom) request.socket.destroy();
        return isRoom;
      },
    });
  }

  async reserve(subject: Subject, ticket: MatchTicket): Promise<matchMaker.ISeatReservation> {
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
      if (seat) return seat;
      if (this.listings.get(subject) === listing) this.listings.delete(subject);
    }
    throw unavailable();
  }

  close(): void {
    this.transport.shutdown();
  }

  private async seatIn(listing: IRoomCache, ticket: MatchTicket): Promise<matchMaker.ISeatReservation | null> {
    const room = matchMaker.getLocalRoomById(listing.roomId);
    return room && !room.hasReachedMaxClients() ? matchMaker.reserveSeatFor(listing, {}, ticket) : null;
  }

  private async create(subject: Subject): Promise<IRoomCache> {
    const listing = await matchMaker.handleCreateRoom(subject instanceof RunningCup ? 'cup' : 'match', {});
    const room = matchMaker.getLocalRoomById(listing.roomId);
    if (subject instanceof RunningCup) (room as CupRoom).open(subject, this.services);
    else (room as MatchRoom).open(subject, this.services);
    return listing;
  }
}
