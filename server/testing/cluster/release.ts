import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseDocument } from 'yaml';
import { bundleCommandLine } from '../../../scripts/command-line.ts';
import { freezeEngine } from '../../../scripts/frozen-engine.ts';
import { ENGINE_VERSION } from '../../../shared/engine/version.ts';
import { scratchFolder } from '../servers.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const SOURCES = ['client/connection', 'examples', 'exports', 'scripts', 'server', 'shared', 'tuning', 'tsconfig.json'];

/** Only the engine of `nextEngine` knows it. */
export const NEXT_INSTRUCTION = { whistling: true };

function edit(file: string, change: (text: string) => string) {
  const text = readFileSync(file, 'utf8');
  if (change(text) === text) throw new Error(`The edit no longer fits ${file}.`);
  writeFileSync(file, change(text));
}

function retune(text: string) {
  const tuning = parseDocument(text);
  tuning.setIn(['stoppage', 'periods', 1], Number(tuning.getIn(['stoppage', 'periods', 1])) + 3);
  return String(tuning);
}

/** As a developer would, in a copy of the source. The version salts the seed, so every match plays differently. */
async function writeNextEngine(root: string) {
  for (const path of SOURCES) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  await freezeEngine(root);
  writeFileSync(join(root, 'shared/engine/version.ts'), `export const ENGINE_VERSION = ${ENGINE_VERSION + 1};`);
  edit(join(root, 'shared/engine/tuning.ts'), (text) => text.replace('tuningSchema = group({', '$& wind: share,'));
  edit(join(root, 'tuning/engine.yaml'), (text) => `${text}\nwind: 0.5\n`);
  edit(join(root, 'shared/protocol/tactics.ts'), (text) =>
    text.replace('instructions = z.strictObject({', '$& whistling: z.boolean().optional(),'),
  );
}

/** All that an installed package needs beside its `dist`. */
export function copyPackageFiles(folder: string): void {
  mkdirSync(folder, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  for (const file of ['package.json', 'tuning/engine.yaml', 'tuning/economy.yaml', 'tuning/careers.yaml'])
    cpSync(join(ROOT, file), join(folder, file));
}

/** The server as it is installed, without its page. It starts faster than the source, and can differ from it. */
export async function buildRelease({ nextEngine, retuned }: { nextEngine?: boolean; retuned?: boolean } = {}) {
  const folder = scratchFolder();
  copyPackageFiles(folder.path);
  if (nextEngine) await writeNextEngine(folder.path);
  if (retuned) edit(join(folder.path, 'tuning/engine.yaml'), retune);
  await bundleCommandLine(join(folder.path, 'dist'), nextEngine ? folder.path : ROOT);
  return { cli: join(folder.path, 'dist/cli.js'), remove: folder.remove };
}
