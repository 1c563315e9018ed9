import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle, isPackage } from './bundle.ts';
import { writeTranslationsIn } from './exports.ts';
import { functionScope } from './function-scope.ts';
import { objectSpread } from './object-spread.ts';

/** These come as hundreds of small files, and finding and linking them is much of a command's start. */
const WRITTEN_IN = ['kysely', 'zod'];

/** Every chunk lies directly in `outdir`, and finds files from there. `root` is the source tree. */
export async function bundleCommandLine(outdir: string, root: string = process.cwd()): Promise<void> {
  const licences = WRITTEN_IN.map(async (name) => `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`)}`);
  await bundle({
    input: {
      cli: './server/cli/main.ts',
      'squad-reader': './server/clubs/squad-files/squad-reader.ts',
      'sim-worker': './server/cli/sim/sim-worker.ts',
      'picture-worker': './server/pictures/picture-worker.ts',
    },
    cwd: root,
    platform: 'node',
    external: (id) => isPackage(id) && !WRITTEN_IN.includes(id.split('/')[0]),
    plugins: [writeTranslationsIn, functionScope, objectSpread],
    output: { dir: outdir },
  });
  await chmod(join(outdir, 'cli.js'), 0o755);
  await writeFile(join(outdir, 'LICENSES.txt'), (await Promise.all(licences)).join('\n\n'));
}
