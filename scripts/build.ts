import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build as buildPage } from 'vite';
import { bundleCommandLine } from './command-line.ts';
import { bundleExports, declareExports } from './exports.ts';

/** Always a folder called `dist`, since it is emptied first. */
const outDir = resolve(process.argv[2] ?? '.', 'dist');

await rm(outDir, { recursive: true, force: true });
await Promise.all([
  declareExports(join(outDir, 'types')),
  bundleExports(join(outDir, 'exports')),
  buildPage({ logLevel: 'warn', build: { outDir: join(outDir, 'client') } }),
]);

// Last, because `dist/cli.js` marks a whole build.
await bundleCommandLine(outDir);
