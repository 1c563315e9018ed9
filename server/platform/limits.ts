import type { Redis } from 'ioredis';
import ipaddr from 'ipaddr.js';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { refuse } from '../../shared/languages/refusal.ts';

/** For an HTTP body and a room message alike. The largest legal plan, with all its standing orders, is below it. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
/** A viewer with this much unread is dropped. */
export const MAX_UNREAD_BYTES = 1024 * 1024;

const MB = 1_000_000;
const DAY_S = 86_400;

/** Those by address leave room for 64 friends behind one router. */
const RATES = {
  requests: { points: 12_000, duration: 60 },
  signIns: { points: 300, duration: 600 },
  newMatchesByAddress: { points: 1000, duration: 600 },
  newMatches: { points: 60, duration: 600 },
  // From one manager to one other.
  challenges: { points: 5, duration: 3600 },
  newCupsByAddress: { points: 100, duration: 600 },
  newCups: { points: 15, duration: 600 },
  newLeaguesByAddress: { points: 300, duration: 600 },
  newLeagues: { points: 30, duration: 600 },
  leagueChanges: { points: 60, duration: 60 },
  // For the leagues that were made from one address.
  leagueMatches: { points: 15_000, duration: DAY_S },
  commands: { points: 100, duration: 10 },
  edits: { points: 60, duration: 60 },
  deals: { points: 300, duration: 60 },
  passwords: { points: 10, duration: 300 },
  passcodes: { points: 100, duration: 600 },
  exports: { points: 5, duration: 60 },
  squadFiles: { points: 30, duration: 60 },
  squadFilesByAddress: { points: 200, duration: 600 },
  // Those that have to be painted.
  pictures: { points: 120, duration: 60 },
  chat: { points: 5, duration: 10 },
  chatByAddress: { points: 600, duration: 60 },
  reactions: { points: 8, duration: 10 },
  reactionsInRoom: { points: 20, duration: 2 },
  stories: { points: 10, duration: 10 },
  // In bytes. The largest cup, a league of 64 played twice round, counts as 62 MB.
  storage: { points: 500 * MB, duration: DAY_S },
  storageByAddress: { points: 1000 * MB, duration: DAY_S },
  commandBytes: { points: 20 * MB, duration: DAY_S },
  commandBytesByAddress: { points: 200 * MB, duration: DAY_S },
} as const;

export type Rate = keyof typeof RATES;

/** Counted in Redis, for the whole cluster. The rest come too often for that, or reach only a match's owner. */
const SHARED: readonly Rate[] = [
  'signIns',
  'passwords',
  'newMatches',
  'newMatchesByAddress',
  'challenges',
  'newCups',
  'newCupsByAddress',
  'newLeagues',
  'newLeaguesByAddress',
  'leagueMatches',
  'squadFiles',
  'squadFilesByAddress',
  'storage',
  'storageByAddress',
];

/** What counts as one address. A household has a whole /64 of IPv6, and could use a new one for each request. */
export function networkOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed.kind() === 'ipv4' ? parsed.toString() : parsed.toNormalizedString().split(':', 4).join(':');
}

/** Rates and quotas. With `enforced` off, for load tests, only the limits of size remain. */
export class Limits {
  readonly commandsPerSide: number;
  readonly roomMessagesPerSecond: number;
  private readonly connectionsPerAddress: number;
  private readonly connections = new Map<string, number>();
  private readonly limiters = new Map<string, RateLimiterAbstract>();

  constructor(
    readonly enforced: boolean,
    redis?: Redis,
  ) {
    const quota = (most: number): number => (enforced ? most : Number.POSITIVE_INFINITY);
    this.commandsPerSide = quota(1000);
    this.roomMessagesPerSecond = quota(200);
    this.connectionsPerAddress = quota(1000);
    if (!enforced) return;
    for (const [rate, { points, duration }] of Object.entries(RATES)) {
      const own = new RateLimiterMemory({ points, duration });
      const shared = { storeClient: redis, keyPrefix: `dugout:${rate}`, insuranceLimiter: own, points, duration };
      this.limiters.set(rate, redis && SHARED.includes(rate as Rate) ? new RateLimiterRedis(shared) : own);
    }
  }

  async spend(rate: Rate, key: string, points: number = 1): Promise<void> {
    await this.limiters
      .get(rate)
      ?.consume(key, points)
      .catch(({ msBeforeNext }: { msBeforeNext: number }) => {
        const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
        throw refuse(`rate-limited.${rate}`, { seconds, hours: Math.ceil(seconds / 3600) });
      });
  }

  /** From all of them, or else from none: a large request that is refused must not use up what is left. */
  async spendAll(points: number, ...counts: (readonly [Rate, key: string])[]): Promise<void> {
    for (const [index, [rate, key]] of counts.entries()) {
      try {
        await this.spend(rate, key, points);
      } catch (error) {
        for (const [spent, by] of counts.slice(0, index + 1)) await this.limiters.get(spent)?.reward(by, points);
        throw error;
      }
    }
  }

  spendChatLine(managerId: string, address: string): Promise<void> {
    return this.spendAll(1, ['chat', managerId], ['chatByAddress', address]);
  }

  /** Only wrong guesses count, but past the limit a right one is refused too. */
  async guess(rate: Rate, key: string, right: boolean): Promise<boolean> {
    const spent = (await this.limiters.get(rate)?.get(key))?.remainingPoints === 0;
    if (spent || !right) await this.spend(rate, key);
    return right;
  }

  /** Counts a stream or a seat until the returned function is called. */
  connect(address: string): () => void {
    const open = this.connections.get(address) ?? 0;
    if (open >= this.connectionsPerAddress) throw refuse('rate-limited.connections', { seconds: 10 });
    this.connections.set(address, open + 1);
    return () => {
      const left = (this.connections.get(address) ?? 1) - 1;
      if (left > 0) this.connections.set(address, left);
      else this.connections.delete(address);
    };
  }
}
