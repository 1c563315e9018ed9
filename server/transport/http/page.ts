import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import express, { type Request, type Router } from 'express';
import { t } from '../../../shared/languages/en/gate.ts';
import type { Language } from '../../../shared/languages/language.ts';
import { RefusalError, refuse } from '../../../shared/languages/refusal.ts';
import { cardOf, type MatchSources } from '../../matches/lookup.ts';
import { languageOf } from '../../platform/languages.ts';
import type { Limits } from '../../platform/limits.ts';
import type { Links } from '../../platform/links.ts';
import type { Settings } from '../../platform/settings.ts';
import { isOutage } from '../../platform/store/outage.ts';
import { preloadTags } from './preloads.ts';
import { cupPreview, gamePreview, leaguePreview, matchPreview, type Preview } from './previews.ts';
import { addressOf, originOf } from './serve-route.ts';

const MATCH_PAGE = /^\/(?:match|replay)\/([\w-]{1,64})\/?$/;
const CUP_PAGE = /^\/cup\/([\w-]{1,64})\/?$/;
const LEAGUE_PAGE = /^\/league\/([\w-]{1,64})(?:\/|$)/;
/** Such as `/robots.txt`, which a program must not take the page for. */
const FILE_AT_ROOT = /^\/[\w-]+\.\w+$/;
export const PREVIEW_IMAGE = '/preview.png';
const PREVIEW_MARKER = '<!--preview-->';

export interface PageDeps extends MatchSources {
  limits: Limits;
  links: Links;
  settings: Pick<Settings, 'clientDir'>;
}

async function previewFor(deps: PageDeps, request: Request, language: Language): Promise<Preview> {
  const id = request.path.match(MATCH_PAGE)?.[1];
  const cupId = request.path.match(CUP_PAGE)?.[1];
  const leagueId = request.path.match(LEAGUE_PAGE)?.[1];
  const reader = { language, invited: 'invite' in request.query };
  if (!id && !cupId && !leagueId) return gamePreview(reader);
  try {
    await deps.limits.spend('requests', addressOf(request));
    if (leagueId) return await leaguePreview(deps.db, leagueId, reader);
    if (!id) return await cupPreview(deps.db, cupId as string, reader);
    return matchPreview(await cardOf(deps, id, originOf(deps.links, request)), reader);
  } catch (error) {
    if (error instanceof RefusalError || isOutage(error)) return gamePreview(reader);
    throw error;
  }
}

function tagsOf({ title, description }: Preview, origin: string): string {
  return Object.entries({ site_name: 'Dugout', type: 'website', title, description, image: origin + PREVIEW_IMAGE })
    .map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`)
    .concat('<meta name="twitter:card" content="summary_large_image">')
    .join('');
}

/** The built page. Every address that is not a file's is the page's own to route. */
export function servePage(deps: PageDeps): Router {
  const router = express.Router();
  const { clientDir } = deps.settings;
  if (!clientDir) return router;
  // Their names change with their content.
  router.use(
    '/assets',
    express.static(join(clientDir, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
  );
  router.use(express.static(clientDir, { index: false, redirect: false }));
  router.get(/^/, async (request, response) => {
    const page = await readFile(join(clientDir, 'index.html'), 'utf8').catch(() => {
      throw refuse('not-built');
    });
    const language = languageOf(request);
    const tags = tagsOf(await previewFor(deps, request, language), originOf(deps.links, request));
    const preloads = await preloadTags(deps.db, clientDir, request, language);
    // Functions, since "$" in a replacement string has a meaning.
    const filled = page
      .replace(/<html lang="\w+"/, () => `<html lang="${language}"`)
      .replace(/(?<=<noscript>)[^<]*/, () => escapeHtml(t.in(language)('noScript')))
      .replace(PREVIEW_MARKER, () => tags)
      .replace('</head>', () => `${preloads}</head>`);
    response
      .status(FILE_AT_ROOT.test(request.path) ? 404 : 200)
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language')
      .type('html')
      .send(filled);
  });
  return router;
}
