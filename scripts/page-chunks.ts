import type { Plugin, Rolldown } from 'vite';
import { CATALOG_MODULE } from './page-messages.ts';
import { sourcePath } from './source-path.ts';

const ICON_MODULE = /node_modules\/lucide-react\//;

const ENTRIES = {
  start: ['main.tsx'],
  lobby: ['match/MatchPage.tsx', 'lobby/Lobby.tsx'],
  home: ['home/Poster.tsx', 'home/Dashboard.tsx'],
  match: [
    'match/MatchPage.tsx',
    'match/LiveScreen.tsx',
    'match/bench.ts',
    'report/MatchReport.tsx',
    'lobby/InvitationPage.tsx',
  ],
  pages: [
    'club/ClubPage.tsx',
    'cup/CupPage.tsx',
    'cup/BigScreen.tsx',
    'league/LeaguePage.tsx',
    'league/decisions/Decisions.tsx',
    'league/LeaguesPage.tsx',
    'squads/SquadsPage.tsx',
  ],
};

/** The modules that each screen imports, directly or not, leaving out those that it loads later. */
type Screens = Record<keyof typeof ENTRIES, Set<string>>;

function screensOf(graph: Rolldown.ChunkingContext): Screens {
  const modulesOf = (entries: string[]): Set<string> => {
    const ids = new Set(entries.map((entry) => sourcePath(`client/${entry}`)));
    for (const id of ids) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
    return ids;
  };
  return Object.fromEntries(Object.entries(ENTRIES).map(([name, entries]) => [name, modulesOf(entries)])) as Screens;
}

/** A module's imports are in every screen that it is in. So a chunk imports only those named above it, never in a circle. */
function chunkOf(screens: Screens, id: string): string | null {
  if (screens.start.has(id) || ICON_MODULE.test(id)) return 'start';
  if (!screens.lobby.has(id)) return null;
  // Styles are small, and nothing is drawn until the last sheet that the page names has come.
  if (screens.home.has(id) || id.endsWith('.css')) return 'start';
  if (screens.pages.has(id)) return 'football';
  return screens.match.has(id) ? 'match' : 'board';
}

/**
 * Has V8 compile the whole file in the background as it arrives. Otherwise each function is compiled on the main thread
 * when it is first called, and a first screen calls over a thousand.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
/** `build` is the Colyseus SDK. */
const COMPILED_AHEAD = /^(start|football|match|board|build)$/;

/**
 * Left alone, the bundler makes a chunk of every set of modules that the same screens share. The team sheet then needs
 * over a hundred files, and a phone spends longer on the requests than on the code. This joins those files into a few,
 * and likewise their messages, so that a lighter screen still fetches little that it does not use.
 */
export function pageChunks(): Plugin {
  let screens: Screens | undefined;
  function name(id: string, graph: Rolldown.ChunkingContext): string | null {
    screens ??= screensOf(graph);
    const [, language, area] = CATALOG_MODULE.exec(id) ?? [];
    if (!language) return chunkOf(screens, id);
    const chunk = chunkOf(screens, sourcePath(`shared/languages/en/${area}.ts`));
    return chunk && `${chunk}-${language}`;
  }
  const codeSplitting = { includeDependenciesRecursively: false, groups: [{ name, debugName: 'screens' }] };
  return {
    name: 'page-chunks',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting } } } }),
    generateBundle: {
      // The hint must be a file's first line, and Vite puts code of its own before a banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && COMPILED_AHEAD.test(file.name))
            file.code = `${COMPILE_HINT}
${file.code}`;
        }
      },
    },
  };
}
