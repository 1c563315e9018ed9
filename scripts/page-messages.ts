import { fileURLToPath } from 'node:url';
import { parse } from '@formatjs/icu-messageformat-parser';
import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';
import { type Catalog, isLiteral } from '../shared/languages/catalogs.ts';

export const ENGLISH_FILE = /\/shared\/languages\/en\/(.+)\.ts$/;
export const CATALOG_MODULE = /^messages:([^/]+)\/(.+)$/;
const LOADING = fileURLToPath(new URL('../client/languages/loading.ts', import.meta.url));

function parsed(catalog: Catalog): Catalog {
  return Object.fromEntries(
    Object.entries(catalog).map(([key, text]) => [
      key,
      typeof text === 'string' && !isLiteral(text) ? parse(text) : text,
    ]),
  );
}

/**
 * Makes each catalog a script of its own, already parsed, and replaces each English file with a stub that fetches its
 * area in the viewer's language. So a page carries no parser, no other language and no other screen's text.
 */
export async function pageMessages(): Promise<Plugin> {
  const { CATALOGS }: typeof import('./catalogs.ts') = await tsImport('./catalogs.ts', import.meta.url);
  const languages = Object.keys(CATALOGS);
  return {
    name: 'page-messages',
    enforce: 'pre',
    config: () => ({
      define: { PAGE_LANGUAGES: JSON.stringify(languages) },
      resolve: { alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' } },
    }),
    resolveId: (id) => (CATALOG_MODULE.test(id) ? id : null),
    load: (id) => {
      const [, language, name] = CATALOG_MODULE.exec(id) ?? [];
      if (language)
        return `export default ${JSON.stringify(parsed({ ...CATALOGS.en[name], ...CATALOGS[language][name] }))};`;
      const [, area] = ENGLISH_FILE.exec(id) ?? [];
      if (!area) return null;
      const loaders = languages.map((each) => `'${each}': () => import('messages:${each}/${area}')`);
      return `import { lazyArea } from ${JSON.stringify(LOADING)};
        export const t = /* @__PURE__ */ lazyArea('${area}', { ${loaders.join(', ')} });`;
    },
  };
}
