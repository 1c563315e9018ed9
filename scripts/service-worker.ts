import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type OutputBundle, type OutputChunk } from 'rolldown';
import type { Plugin } from 'vite';
import type { Build } from '../client/service-worker/build.ts';

const ICON = 'icon.svg';
/** What the home page loads, since that is where the installed app opens. */
const HOME_SCRIPTS = /\/client\/(main\.tsx|app\/background\.ts|app\/Prompt\.tsx|home\/(Dashboard|Poster)\.tsx)$/;
const MAIN_FONTS = /-latin-\d+-.*\.woff2$/;

/** The chunks, with all that they import at once: other chunks, their style sheets and their messages. */
function withImports(chunks: OutputChunk[], first: OutputChunk[]): string[] {
  const needed = new Set(first);
  for (const { imports, dynamicImports } of needed) {
    for (const chunk of chunks) {
      const isCatalog =
        dynamicImports.includes(chunk.fileName) && chunk.moduleIds.some((id) => id.startsWith('messages:'));
      if (isCatalog || imports.includes(chunk.fileName)) needed.add(chunk);
    }
  }
  return [...needed].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
}

function describeBuild(bundle: OutputBundle, icon: string): Build {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const entry = chunks.find(({ isEntry }) => isEntry) as OutputChunk;
  const home = chunks.filter(({ moduleIds }) => moduleIds.some((id) => HOME_SCRIPTS.test(id)));
  const names = Object.keys(bundle).sort();
  const files = new Set([...withImports(chunks, home), ...names.filter((name) => MAIN_FONTS.test(name)), ICON]);
  const page = bundle['index.html'];
  const id = createHash('sha256').update([names, icon, 'source' in page && page.source].join('\n'));
  return {
    id: id.digest('hex').slice(0, 16),
    entry: `/${entry.fileName}`,
    files: [...files].map((name) => `/${name}`),
  };
}

/** Builds client/service-worker into one classic script, with the names of the page's files written into it. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const { root, publicDir, build: options } = this.environment.config;
      const described = describeBuild(bundle, await readFile(join(publicDir, ICON), 'utf8'));
      const { output } = await build({
        input: join(root, 'service-worker/main.ts'),
        write: false,
        transform: {
          target: options.target || undefined,
          define: { BUILD: JSON.stringify(described), 'process.env.NODE_ENV': '"production"' },
        },
        output: { format: 'iife', minify: true },
      });
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: output[0].code });
    },
  };
}
