import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PushServiceRule } from '../notifications/push-services.ts';
import { readSettings } from '../platform/settings.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TEST_ENVIRONMENT = { HOST: '127.0.0.1', PORT: '0', DUGOUT_RATE_LIMITS: 'off' };

/** Runs every test of routes and rooms on PostgreSQL and Redis instead. */
const ON_POSTGRES = process.env.DUGOUT_TEST_STORE === 'postgres';

type Environment = Record<string, string>;

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'dugout-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A real server in this process, on a free port, with data of its own unless `DUGOUT_DATA_DIR` is given. */
export async function startTestServer(environment: Environment = {}, pushServiceOf?: PushServiceRule) {
  const { startServer } = await import('../start.ts');
  const folder = scratchFolder();
  const cluster = ON_POSTGRES ? await (await import('./cluster/cluster.ts')).Cluster.open() : null;
  const store = { DUGOUT_DATA_DIR: folder.path, DATABASE_URL: cluster?.databaseUrl, REDIS_URL: cluster?.redis.url };
  const server = await startServer(
    readSettings({ ...TEST_ENVIRONMENT, ...store, ...environment }),
    undefined,
    pushServiceOf,
  );
  return {
    url: server.app.links.local,
    app: server.app,
    async close() {
      await server.close();
      await cluster?.close();
      folder.remove();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/**
 * The command line in one process, so that a signal reaches the server itself. It is the tests' own build unless another
 * is named, and outside tests the source.
 */
export function runCli(args: string[], environment: Environment = {}, built = process.env.DUGOUT_TEST_CLI) {
  const child = spawn(process.execPath, [...(built ? [built] : ['--import', 'tsx', 'server/cli/main.ts']), ...args], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, ...TEST_ENVIRONMENT, ...environment },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => {
    output.stdout += text;
  });
  child.stderr.on('data', (text) => {
    output.stderr += text;
  });
  const exited = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, exited };
}

/** A real server in a process of its own. Give the same folder and `PORT` again to restart it. */
export function spawnServer(dataDir: string, environment: Environment = {}, built?: string) {
  return untilServing(runCli(['serve', '--data-dir', dataDir], environment, built));
}

export async function untilServing({ child, output, exited }: ReturnType<typeof runCli>) {
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const printed = output.stdout.match(/running at (\S+)\n/);
      if (printed) resolve(printed[1]);
    });
    exited.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return {
    url,
    port: new URL(url).port,
    child,
    output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
