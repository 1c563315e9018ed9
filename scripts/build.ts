import { rm } from 'node:fs/promises';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';
import { BUNDLING, bundleExports, declareExports } from './exports.ts';

await rm('dist', { recursive: true, force: true });
await Promise.all([declareExports('dist/types'), bundleExports('dist/exports'), buildPage({ logLevel: 'warn' })]);

// Last, because `dist/cli.js` marks a whole build. Every chunk lies directly in `dist/`, and finds files from there.
await bundle({
  ...BUNDLING,
  entryPoints: { cli: 'server/cli/main.ts', 'squad-reader': 'server/squads/squad-reader.ts' },
  outdir: 'dist',
  platform: 'node',
  target: 'node20.19',
});
