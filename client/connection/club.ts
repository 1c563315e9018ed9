import type { Deal } from '../../shared/club/dealings.ts';
import type { Account } from '../../shared/protocol/accounts.ts';
import type { ClubDetails, ClubSummary } from '../../shared/protocol/club.ts';
import type { Credentials } from '../../shared/protocol/managers.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import type { Dugout } from './api.ts';

/** The club and account of whoever `dugout` is signed in as. Every method rejects with a `DugoutError`. */
export class ClubOffice {
  constructor(private readonly dugout: Dugout) {}

  summary(): Promise<ClubSummary> {
    return this.dugout.request('GET', '/api/club');
  }

  details(): Promise<ClubDetails> {
    return this.dugout.request('GET', '/api/club/details');
  }

  restyle(identity: Identity): Promise<ClubDetails> {
    return this.dugout.request('PUT', '/api/club/identity', identity);
  }

  /** Safe to send again: a deal that has been made is declined. */
  deal(deal: Deal): Promise<ClubDetails> {
    return this.dugout.request('POST', '/api/club/deals', deal);
  }

  account(): Promise<Account> {
    return this.dugout.request('GET', '/api/account');
  }

  claim(username: string, password: string): Promise<Account> {
    return this.dugout.request('POST', '/api/account/claim', { username, password });
  }

  async signIn(username: string, password: string): Promise<Credentials> {
    const credentials = await this.dugout.request<Credentials>('POST', '/api/account/sign-in', { username, password });
    this.dugout.token = credentials.token;
    return credentials;
  }

  async signOut(): Promise<void> {
    await this.dugout.request('POST', '/api/account/sign-out');
    this.dugout.token = null;
  }

  async changePassword(current: string, password: string): Promise<void> {
    await this.dugout.request('POST', '/api/account/password', { current, password });
  }

  exportAccount(): Promise<unknown> {
    return this.dugout.request('GET', '/api/account/export');
  }

  async deleteAccount(password?: string): Promise<void> {
    await this.dugout.request('POST', '/api/account/delete', { password });
    this.dugout.token = null;
  }
}
