import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { DAY_MS } from '../../shared/durations.ts';
import { MAX_PACE_MS, MIN_PACE_MS } from '../../shared/protocol/limits.ts';
import { CliError } from './cli-error.ts';

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://dugout.example', abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, 'must have no path: the game is served at the root')
  .transform((url) => new URL(url).origin);

/** Only its scheme is checked: a driver takes forms that a URL parser does not, such as a socket's path. */
function service(scheme: RegExp, example: string): z.ZodOptional<z.ZodString> {
  return z.string().regex(scheme, `must be an address such as ${example}`).optional();
}

const environmentSchema = z.object({
  HOST: z.union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name').default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(2567),
  DATABASE_URL: service(/^postgres(ql)?:\/\//, 'postgres://user:password@host:5432/dugout'),
  REDIS_URL: service(/^rediss?:\/\//, 'redis://host:6379'),
  DUGOUT_PEER_URL: origin.refine((url) => url.startsWith('http:'), 'must be plain HTTP').optional(),
  DUGOUT_NAME: z
    .string()
    .regex(/^[a-z\d-]{1,30}$/i, 'must be at most 30 letters, digits and dashes')
    .optional(),
  DUGOUT_PASSCODE: z.string().optional(),
  DUGOUT_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be letters, digits and signs, with no spaces')
    .optional(),
  DUGOUT_PUBLIC_URL: origin.optional(),
  DUGOUT_HOSTS: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(z.hostname('must be host names with commas between, such as dugout.example,games.example')))
    .default([]),
  DUGOUT_DATA_DIR: z.string().default(join(homedir(), '.dugout')),
  DUGOUT_CLIENT_DIR: z.string().optional(),
  DUGOUT_SECRET: z.string().optional(),
  DUGOUT_PACE_MS: wholeNumber(MIN_PACE_MS, MAX_PACE_MS).default(MAX_PACE_MS),
  DUGOUT_DAY_MS: wholeNumber(1, 365 * DAY_MS).default(DAY_MS),
  DUGOUT_RATE_LIMITS: z.enum(['on', 'off'], 'must be "on" or "off"').default('on'),
  DUGOUT_PROXIES: wholeNumber(0, 10).default(0),
  DUGOUT_LOG: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
});

export interface ClusterSettings {
  databaseUrl: string;
  redisUrl: string;
  /** Where the other processes reach this one, if not at its own address and port. */
  peerUrl: string | null;
}

export interface Settings {
  /** Null for one process on its own data folder. */
  cluster: ClusterSettings | null;
  /** Starts this process's id, and with it the path of each of its sockets, for a proxy to route on. */
  name: string | null;
  passcode: string | null;
  metricsToken: string | null;
  host: string;
  port: number;
  publicUrl: string | null;
  /** Further names by which the game may be reached. */
  hostNames: string[];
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

type Environment = Record<string, string | undefined>;

/** A variable that is set but empty counts as not set, as it does in a Compose file. */
function readValues(environment: Environment): z.infer<typeof environmentSchema> {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new CliError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  }
  return parsed.data;
}

/** For a command that needs the stored data and nothing else. */
export function readDataSettings(environment: Environment): { databaseUrl: string | null; dataDir: string } {
  const values = readValues(environment);
  return { databaseUrl: values.DATABASE_URL ?? null, dataDir: resolve(values.DUGOUT_DATA_DIR) };
}

export function readSettings(environment: Environment): Settings {
  const values = readValues(environment);
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = values;
  if (!databaseUrl !== !redisUrl) {
    const [set, missing] = databaseUrl ? ['DATABASE_URL', 'REDIS_URL'] : ['REDIS_URL', 'DATABASE_URL'];
    throw new CliError(`${missing} must be set as well as ${set}. A cluster needs both, and a lone server neither.`);
  }
  return {
    cluster: databaseUrl && redisUrl ? { databaseUrl, redisUrl, peerUrl: values.DUGOUT_PEER_URL ?? null } : null,
    name: values.DUGOUT_NAME ?? null,
    passcode: values.DUGOUT_PASSCODE ?? null,
    metricsToken: values.DUGOUT_METRICS_TOKEN ?? null,
    host: values.HOST,
    port: values.PORT,
    publicUrl: values.DUGOUT_PUBLIC_URL ?? null,
    hostNames: values.DUGOUT_HOSTS,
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
