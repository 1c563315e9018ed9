import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Request } from 'express';
import type { Language } from '../../../shared/languages/language.ts';
import { PRELOADS_FILE, type Preloads } from '../../../shared/protocol/preloads.ts';
import { readMatch } from '../../matches/storage/read.ts';
import type { Store } from '../../platform/store/tables.ts';

const MATCH_PAGE = /^\/match\/([\w-]{1,64})$/;

/** A browser reads its locale data for the first formatter that is made. This has it do so while the scripts download. */
const LOAD_LOCALES = 'new Intl.NumberFormat()';
/** Allows that one inline script in a content security policy. */
export const INLINE_SCRIPT_SOURCE = `'sha256-${createHash('sha256').update(LOAD_LOCALES).digest('base64')}'`;

async function screenOf(db: Store, { path, query }: Request): Promise<keyof Preloads[Language]> {
  const id = path.match(MATCH_PAGE)?.[1];
  if (!id || 'invite' in query) return 'any';
  // The page itself says what is wrong with a match that cannot be read.
  const match = await readMatch(db, id).catch(() => null);
  return match?.status === 'lobby' ? 'lobby' : 'match';
}

function tagFor(path: string): string {
  if (path.endsWith('.css')) return `<link rel="stylesheet" crossorigin href="${path}">`;
  return `<link ${path.endsWith('.js') ? 'rel="modulepreload"' : 'rel="preload" as="font"'} crossorigin href="${path}">`;
}

/**
 * Tags for the end of the page's head. Without them each script is found only when the one before has run, and the
 * team sheet waits for nine such rounds. They only save time, so a page that was built without the list gets none.
 */
export async function preloadTags(db: Store, clientDir: string, request: Request, language: Language): Promise<string> {
  const preloads: Preloads = JSON.parse(await readFile(join(clientDir, PRELOADS_FILE), 'utf8').catch(() => '{}'));
  const paths = preloads[language]?.[await screenOf(db, request)];
  return paths ? `${paths.map(tagFor).join('')}<script>${LOAD_LOCALES}</script>` : '';
}
