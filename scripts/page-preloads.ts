import type { Plugin, Rolldown } from 'vite';
import { PRELOADS_FILE, type Preloads } from '../shared/protocol/preloads.ts';
import { CATALOG_MODULE, ENGLISH_FILE } from './page-messages.ts';

type Chunk = Rolldown.OutputChunk;

const MATCH = [/\/@colyseus\/sdk\/build\/index\.mjs$/, /\/client\/match\/MatchPage\.tsx$/];
const LOBBY = /\/client\/lobby\/Lobby\.tsx$/;
/** Every screen uses all of these. */
const LATIN_FONT = /-latin-\d+-.*\.woff2$/;
/** Two squads nearly always have such a letter, and a font that comes late has the whole page laid out again. */
const ACCENTED_FONT = /-latin-ext-\d+-normal.*\.woff2$/;

function preloadsOf(bundle: Rolldown.OutputBundle): Preloads {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const holding = (module: RegExp): Chunk => {
    const chunk = chunks.find(({ moduleIds, facadeModuleId }) =>
      [...moduleIds, facadeModuleId].some((id) => module.test(id ?? '')),
    );
    if (!chunk) throw new Error(`No chunk holds ${module}.`);
    return chunk;
  };
  /** Imports first, which is the order in which their styles apply. */
  const withImports = (roots: Chunk[]): Chunk[] => [
    ...new Set(roots.flatMap((root) => [...withImports(root.imports.map((name) => bundle[name] as Chunk)), root])),
  ];
  const start = withImports(chunks.filter(({ isEntry }) => isEntry));
  const fonts = (kind: RegExp): string[] => Object.keys(bundle).filter((name) => kind.test(name));

  function pathsFor(language: string, modules: RegExp[]): string[] {
    const own = withImports(modules.map(holding)).filter((chunk) => !start.includes(chunk));
    const catalogsOf = (scripts: Chunk[]): Chunk[] => {
      const areas = scripts.flatMap(({ moduleIds }) => moduleIds.flatMap((id) => ENGLISH_FILE.exec(id)?.[1] ?? []));
      return chunks.filter(({ moduleIds }) => areas.some((area) => moduleIds.includes(`messages:${language}/${area}`)));
    };
    // In the order of their use, since a browser fetches only six at a time.
    const scripts = new Set([...catalogsOf(start), ...own, ...catalogsOf(own)]);
    const styles = own.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
    return [...styles, ...[...scripts].map(({ fileName }) => fileName), ...fonts(LATIN_FONT)].map((name) => `/${name}`);
  }

  const languages = new Set(
    chunks.flatMap(({ moduleIds }) => moduleIds.flatMap((id) => CATALOG_MODULE.exec(id)?.[1] ?? [])),
  );
  return Object.fromEntries(
    [...languages].map((language) => [
      language,
      {
        any: pathsFor(language, []),
        match: pathsFor(language, MATCH),
        lobby: [...pathsFor(language, [...MATCH, LOBBY]), ...fonts(ACCENTED_FONT).map((name) => `/${name}`)],
      },
    ]),
  );
}

/** Lists what a first screen will ask for, so that the server can name it all in the page. */
export function pagePreloads(): Plugin {
  return {
    name: 'page-preloads',
    apply: 'build',
    generateBundle: {
      // After Vite has taken out the chunks that hold only styles.
      order: 'post',
      handler(_, bundle) {
        this.emitFile({ type: 'asset', fileName: PRELOADS_FILE, source: JSON.stringify(preloadsOf(bundle)) });
      },
    },
  };
}
