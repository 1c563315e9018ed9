import type { IncomingMessage, Server } from 'node:http';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { refuse } from '../../../shared/languages/refusal.ts';
import { ROOM_EDITION } from '../../../shared/protocol/room.ts';
import { LEAGUE_CHANGED } from '../../competitions/leagues/change-league.ts';
import type { StoredLeague } from '../../competitions/leagues/read-league.ts';
import { RunningCup } from '../../competitions/running-cup.ts';
import { MANAGER_RENAMED } from '../../identity/managers.ts';
import type { RunningMatch } from '../../matches/running/running-match.ts';
import { NotOwnerError } from '../../ownership/not-owner-error.ts';
import { MAX_MESSAGE_BYTES } from '../../platform/limits.ts';
import type { PubSub } from '../../platform/pubsub.ts';
import { createRoom, hasClosed, StreamKeepingTransport, startMatchMaker } from './colyseus-internals.ts';
import { CupRoom } from './cup-room.ts';
import type { Ticket } from './guarded-room.ts';
import { LeagueRoom, type LeagueRoomDeps } from './league-room.ts';
import { MatchRoom } from './match-room.ts';

/** Far enough above the limit that a message past it can still be answered. */
const MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES;

type Subject = RunningMatch | RunningCup;
type Seat = matchMaker.ISeatReservation & { edition: number };

interface RoomsDeps extends LeagueRoomDeps {
  pubsub: PubSub;
}

/** Where the room of each subject is remembered. */
type Listings<Key> = Pick<Map<Key, Promise<IRoomCache>>, 'get' | 'delete'> & {
  set(key: Key, listing: Promise<IRoomCache>): unknown;
};

/** Opens a match's, cup's or league's room for its first seat. No matchmaking route is mounted, so only the server makes rooms. */
export class Rooms {
  private readonly listings = new WeakMap<Subject, Promise<IRoomCache>>();
  private readonly leagueListings = new Map<string, Promise<IRoomCache>>();
  private readonly leagueRooms = new Map<string, LeagueRoom>();
  private readonly transport = new StreamKeepingTransport({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    // It would ping every socket at the same instant. `closeWhenSilent` pings each in its own time.
    pingInterval: 0,
  });

  private constructor(
    private readonly deps: RoomsDeps,
    private readonly processId: string,
  ) {
    deps.pubsub.subscribe(LEAGUE_CHANGED, (id) => this.leagueRooms.get(id)?.showSoon());
    deps.pubsub.subscribe(MANAGER_RENAMED, ({ id }) => {
      for (const room of this.leagueRooms.values()) if (room.names(id)) room.refresh();
    });
  }

  static async open(deps: RoomsDeps, processId: string): Promise<Rooms> {
    await startMatchMaker({ match: MatchRoom, cup: CupRoom, league: LeagueRoom }, deps.log);
    return new Rooms(deps, processId);
  }

  /** `filter` says whether a socket is for this process, and deals with any that is not. */
  attachTo(server: Server, filter: (request: IncomingMessage) => boolean): void {
    this.transport.attachToServer(server, { filter });
  }

  async reserve(subject: Subject, ticket: Ticket): Promise<Seat> {
    const [running, where] =
      subject instanceof RunningCup
        ? [subject, { cup: subject.stored.id }]
        : [subject.runner, { match: subject.fixture.id }];
    const room = { create: () => this.create(subject), isWanted: () => !running.closed, where };
    const seat = await this.reserveIn(this.listings, subject, room, ticket);
    if (seat) return seat;
    throw running.closed ? new NotOwnerError() : refuse('unavailable.store');
  }

  async reserveInLeague(league: StoredLeague, ticket: Ticket): Promise<Seat> {
    const room = { create: () => this.createForLeague(league), isWanted: () => true, where: { league: league.id } };
    const seat = await this.reserveIn(this.leagueListings, league.id, room, ticket);
    if (seat) return seat;
    throw refuse('unavailable.store');
  }

  close(): void {
    for (const room of this.leagueRooms.values()) void room.disconnect();
    this.transport.shutdown();
  }

  private async reserveIn<Key>(
    listings: Listings<Key>,
    key: Key,
    { create, isWanted, where }: { create(): Promise<IRoomCache>; isWanted(): boolean; where: object },
    ticket: Ticket,
  ): Promise<Seat | null> {
    // The second attempt is for a room that closed when its last viewer left.
    for (let attempt = 0; attempt < 2 && isWanted(); attempt++) {
      const listing = listings.get(key) ?? create();
      listings.set(key, listing);
      const seat = await listing
        .then((room) => this.seatIn(room, ticket))
        .catch((err: unknown) => {
          this.deps.log.warn({ err, ...where }, 'A seat could not be reserved');
        });
      if (seat) return { edition: ROOM_EDITION, ...seat };
      if (listings.get(key) === listing) listings.delete(key);
    }
    return null;
  }

  private async createForLeague(league: StoredLeague): Promise<IRoomCache> {
    const { id } = league;
    const created = await createRoom('league', this.processId);
    const room = created.room as LeagueRoom;
    this.leagueRooms.set(id, room);
    room.open(league, this.deps, () => {
      if (this.leagueRooms.get(id) !== room) return;
      this.leagueRooms.delete(id);
      this.leagueListings.delete(id);
    });
    await room.openChat();
    return created.listing;
  }

  private async seatIn(listing: IRoomCache, ticket: Ticket): Promise<matchMaker.ISeatReservation | null> {
    const room = matchMaker.getLocalRoomById(listing.roomId);
    return room && !hasClosed(room) ? matchMaker.reserveSeatFor(listing, {}, ticket) : null;
  }

  private async create(subject: Subject): Promise<IRoomCache> {
    const { listing, room } = await createRoom(subject instanceof RunningCup ? 'cup' : 'match', this.processId);
    if (subject instanceof RunningCup) (room as CupRoom).open(subject, this.deps);
    else (room as MatchRoom).open(subject, this.deps);
    await (room as CupRoom | MatchRoom).openChat();
    return listing;
  }
}
