import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

const HASHED_NAME = /(-[\w-]{8})(\.(?:js|css))\b/g;
const WORKER = 'service-worker.js';

/** Copies the page into `folder` as an upgrade would leave it: every script and style sheet has a new name. */
export function writeNextBuild(folder: string) {
  cpSync(inject('pageFolder'), folder, { recursive: true });
  const renamed = (text: string) => text.replace(HASHED_NAME, '$1next$2');
  const assets = readdirSync(join(folder, 'assets')).filter((name) => /\.(js|css)$/.test(name));
  for (const name of ['index.html', ...assets.map((each) => `assets/${each}`)]) {
    writeFileSync(join(folder, name), renamed(readFileSync(join(folder, name), 'utf8')));
    renameSync(join(folder, name), join(folder, renamed(name)));
  }
  const worker = readFileSync(join(folder, WORKER), 'utf8');
  writeFileSync(join(folder, WORKER), renamed(worker).replaceAll('dugout-', 'dugout-next-'));
}

/** For browsers that cannot be told to refuse a service worker, which would take over at no set point of a test. */
export function writeBuildWithIdleWorker(folder: string) {
  cpSync(inject('pageFolder'), folder, { recursive: true });
  writeFileSync(join(folder, WORKER), '');
}
