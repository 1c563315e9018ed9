import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

/** A file of the project, as the bundler names its module. */
export function sourcePath(path: string): string {
  return normalizePath(fileURLToPath(new URL(`../${path}`, import.meta.url)));
}
