import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCli } from '../../../server/testing/servers.ts';
import { MeasuredServer } from '../../harness/measured-server.ts';

/** `dugout/client`. Only what the earlier release has too may be used. */
export type ClientModule = typeof import('../../../exports/client.ts');

/** One version of Dugout, built. It is reached only through its own command and its own client. */
export interface Build {
  name: 'before' | 'now';
  cli: string;
  clientUrl: string;
  client: ClientModule;
}

/** Checks a revision out into `folder`, and installs it as a user would, which builds it. */
export function buildRevision(revision: string, folder: string): string {
  mkdirSync(folder);
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, revision], { stdio: 'inherit' });
  execFileSync('tar', ['-xf', archive], { cwd: folder, stdio: 'inherit' });
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  return folder;
}

export async function openBuild(name: Build['name'], folder: string): Promise<Build> {
  const cli = resolve(folder, 'dist/cli.js');
  if (!existsSync(cli)) throw new Error(`${folder} is not a built Dugout: it has no dist/cli.js.`);
  const clientUrl = pathToFileURL(resolve(folder, 'dist/exports/client.js')).href;
  return { name, cli, clientUrl, client: await import(clientUrl) };
}

/** The server is stopped cleanly afterwards, so its folder can be measured, copied or served again. */
export async function serving<T>(
  { cli }: Build,
  dataDir: string,
  use: (server: MeasuredServer) => Promise<T>,
): Promise<T> {
  const server = await MeasuredServer.start(cli, ['serve', '--data-dir', dataDir]);
  const result = await use(server).finally(() => server.stop({ cleanly: true }));
  if (server.complaints) throw new Error(`${cli} complained: ${server.complaints}`);
  return result;
}

export async function runCommand({ cli }: Build, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runCli(args, {}, cli).exited;
  if (code !== 0) throw new Error(`${cli} ${args[0]} failed: ${stderr}`);
  return stdout;
}
