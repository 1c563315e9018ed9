import { join } from 'node:path';
import { bundleExports } from '../../scripts/exports.ts';
import { buildRelease } from './cluster/release.ts';

/** Vitest's global set-up. Tests start the command line hundreds of times, and from source each start takes seconds. */
export default async function buildCommandLine() {
  const { cli, remove } = await buildRelease();
  // `dugout bot` imports them.
  await bundleExports(join(cli, '../exports'));
  process.env.DUGOUT_TEST_CLI = cli;
  return remove;
}
