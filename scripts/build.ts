import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';
import { BUNDLING, bundleExports } from './exports.ts';

/** Only what the exports' types need. `npm run typecheck` does the checking. */
function declareExports(): Promise<unknown> {
  const flags = '-p exports --noEmit false --declaration --emitDeclarationOnly --noCheck --outDir dist/types';
  return promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', ...flags.split(' ')]);
}

await rm('dist', { recursive: true, force: true });
await Promise.all([declareExports(), bundleExports('dist/exports'), buildPage({ logLevel: 'warn' })]);

// Last, because `dist/cli.js` marks a whole build. Every chunk lies directly in `dist/`, and finds files from there.
await bundle({
  ...BUNDLING,
  entryPoints: { cli: 'server/cli/main.ts', 'squad-reader': 'server/squads/squad-reader.ts' },
  outdir: 'dist',
  platform: 'node',
  target: 'node20.19',
});
