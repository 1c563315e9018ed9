import { rm } from 'node:fs/promises';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';

await rm('dist', { recursive: true, force: true });
await buildPage({ logLevel: 'warn' });

// Last, because `dist/cli.js` marks a whole build. Every chunk lies directly in `dist/`, and finds files from there.
await bundle({
  entryPoints: { cli: 'server/cli/main.ts', 'squad-reader': 'server/squads/squad-reader.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  // Writes the engine's named constants into the code that uses them.
  minifySyntax: true,
  logLevel: 'warning',
});
