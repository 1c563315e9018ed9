import { execFileSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Builds this tree into `folder`, page and all, as a package is installed. */
export function install(folder: string): string {
  for (const file of ['package.json', 'tuning/engine.yaml', 'tuning/economy.yaml', 'tuning/careers.yaml'])
    cpSync(file, join(folder, file));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  execFileSync('npm', ['run', '--silent', 'build', '--', folder], { stdio: 'inherit' });
  return folder;
}
