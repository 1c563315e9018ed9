import { execFileSync } from 'node:child_process';
import { copyPackageFiles } from '../../server/testing/cluster/release.ts';

/** Builds this tree into `folder`, page and all, as a package is installed. */
export function install(folder: string): string {
  copyPackageFiles(folder);
  execFileSync('npm', ['run', '--silent', 'build', '--', folder], { stdio: 'inherit' });
  return folder;
}
