import { buildRelease } from './cluster/release.ts';

/** Vitest's global set-up. Tests start the command line hundreds of times, and from source each start takes seconds. */
export default async function buildCommandLine() {
  const { cli, remove } = await buildRelease();
  process.env.DUGOUT_TEST_CLI = cli;
  return remove;
}
