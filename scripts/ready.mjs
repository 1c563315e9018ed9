// Installs and builds whatever is missing or out of date. Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['client', 'examples', 'exports', 'server', 'shared', 'scripts', 'tuning'];

function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function run(doing, command) {
  console.log(`${doing}…`);
  execSync(command, { stdio: 'inherit' });
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // No dependency needs its install script. Colyseus asks for Node 22 in a warning, but runs on 20.19.
  run('Installing', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

if (process.argv.includes('--build')) {
  const sources = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  const built = changedAt('dist/cli.js');
  if (['package-lock.json', ...sources].some((path) => changedAt(path) > built))
    run('Building', 'npm run --silent build');
}
