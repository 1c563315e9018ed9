import type { SeatReservation } from '@colyseus/sdk';
import type { CreatedCup, CupCard, CupEntry, CupView, HostCommand, NewCup } from '../../shared/protocol/cups.ts';
import type { Player } from '../../shared/squad/player.ts';
import type { Dugout } from './api.ts';
import { LiveCup } from './cup-live.ts';

function cupPath(id: string, rest: string = ''): string {
  return `/api/cups/${encodeURIComponent(id)}${rest}`;
}

/** One person's or bot's dealings with cups. It is kept out of the index, or every page would carry it. */
export class Cups {
  constructor(private readonly dugout: Dugout) {}

  create(cup: NewCup): Promise<CreatedCup> {
    return this.dugout.request('POST', '/api/cups', cup);
  }

  /** Those hosted or entered, newest first. */
  async mine(): Promise<CupCard[]> {
    return (await this.dugout.request<{ cups: CupCard[] }>('GET', '/api/me/cups')).cups;
  }

  view(id: string): Promise<CupView> {
    return this.dugout.request('GET', cupPath(id));
  }

  /** Gives the entrant's id. */
  async join(id: string, entry: CupEntry): Promise<string> {
    return (await this.dugout.request<{ entrant: string }>('POST', cupPath(id, '/join'), entry)).entrant;
  }

  async leave(id: string): Promise<void> {
    await this.dugout.request('POST', cupPath(id, '/leave'));
  }

  async start(id: string): Promise<void> {
    await this.dugout.request('POST', cupPath(id, '/start'));
  }

  async command(id: string, command: HostCommand): Promise<void> {
    await this.dugout.request('POST', cupPath(id, '/commands'), command);
  }

  async standIn(id: string, round: number): Promise<void> {
    await this.dugout.request('POST', cupPath(id, '/stand-in'), { round });
  }

  async pool(id: string): Promise<Player[]> {
    return (await this.dugout.request<{ players: Player[] }>('GET', cupPath(id, '/pool'))).players;
  }

  async pick(id: string, player: string): Promise<void> {
    await this.dugout.request('POST', cupPath(id, '/picks'), { player });
  }

  /** Gives the new cup's id. */
  async again(id: string): Promise<string> {
    return (await this.dugout.request<{ id: string }>('POST', cupPath(id, '/again'))).id;
  }

  resultsUrl(id: string): string {
    return this.dugout.url + cupPath(id, '/results');
  }

  /** Takes a seat in the cup room, and keeps it until `close`. */
  follow(id: string): LiveCup {
    return new LiveCup(this.dugout.url, () => this.dugout.request<SeatReservation>('POST', cupPath(id, '/seat')));
  }
}
