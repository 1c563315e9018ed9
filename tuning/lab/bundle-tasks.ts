import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../scripts/bundle.ts';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));

/** Writes `tasks.ts` as one script in a new folder, and returns its path. Built, the engine is much faster than under tsx. */
export async function bundleTasks(): Promise<string> {
  await mkdir(CACHE, { recursive: true });
  const file = join(await mkdtemp(join(CACHE, 'lab-')), 'tasks.cjs');
  await bundle({
    input: fileURLToPath(new URL('tasks.ts', import.meta.url)),
    platform: 'node',
    // The tuning files are found from the module that reads them.
    transform: { define: { 'import.meta.url': JSON.stringify(new URL('../read.ts', import.meta.url)) } },
    output: { file, format: 'cjs', codeSplitting: false },
  });
  return file;
}
