import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { MAX_PACE_MS, MIN_PACE_MS } from '../shared/protocol/limits.ts';
import { HostError } from './host-error.ts';

const DAY_MS = 86_400_000;

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://dugout.example', abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, 'must have no path: the game is served at the root')
  .transform((url) => new URL(url).origin);

const noCluster = z.never('is not supported: Dugout runs as one process on its own data folder').optional();

const environmentSchema = z.object({
  HOST: z.union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name').default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(2567),
  DATABASE_URL: noCluster,
  REDIS_URL: noCluster,
  DUGOUT_PUBLIC_URL: origin.optional(),
  DUGOUT_DATA_DIR: z.string().default(join(homedir(), '.dugout')),
  DUGOUT_CLIENT_DIR: z.string().optional(),
  DUGOUT_SECRET: z.string().min(16, 'must be at least 16 characters').optional(),
  DUGOUT_PACE_MS: wholeNumber(MIN_PACE_MS, MAX_PACE_MS).default(MAX_PACE_MS),
  DUGOUT_DAY_MS: wholeNumber(1, 365 * DAY_MS).default(DAY_MS),
  DUGOUT_RATE_LIMITS: z.enum(['on', 'off'], 'must be "on" or "off"').default('on'),
  DUGOUT_PROXIES: wholeNumber(0, 10).default(0),
  DUGOUT_LOG: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
});

export interface Settings {
  host: string;
  port: number;
  publicUrl: string | null;
  dataDir: string;
  /** The built page. Without one, only the API and the rooms are served. */
  clientDir: string | null;
  secret: string | null;
  paceMs: number;
  dayMs: number;
  rateLimits: boolean;
  /** How many proxies stand in front, each adding to `X-Forwarded-For`. */
  proxies: number;
  logLevel: string;
}

/** A variable that is set but empty counts as not set, as it does in a Compose file. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new HostError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  }
  const values = parsed.data;
  return {
    host: values.HOST,
    port: values.PORT,
    publicUrl: values.DUGOUT_PUBLIC_URL ?? null,
    dataDir: resolve(values.DUGOUT_DATA_DIR),
    clientDir: values.DUGOUT_CLIENT_DIR ? resolve(values.DUGOUT_CLIENT_DIR) : null,
    secret: values.DUGOUT_SECRET ?? null,
    paceMs: values.DUGOUT_PACE_MS,
    dayMs: values.DUGOUT_DAY_MS,
    rateLimits: values.DUGOUT_RATE_LIMITS === 'on',
    proxies: values.DUGOUT_PROXIES,
    logLevel: values.DUGOUT_LOG,
  };
}
