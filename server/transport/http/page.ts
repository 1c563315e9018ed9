import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import express, { type Router } from 'express';
import { t } from '../../../shared/languages/en/gate.ts';
import { refuse } from '../../../shared/languages/refusal.ts';
import { languageOf } from '../../platform/languages.ts';
import type { Settings } from '../../platform/settings.ts';
import { preloadTags } from './preloads.ts';
import { type PreviewDeps, previewTags } from './previews.ts';

/** Such as `/robots.txt`, which a program must not take the page for. */
const FILE_AT_ROOT = /^\/[\w-]+\.\w+$/;
/** For any page that has no picture of its own. */
export const PREVIEW_IMAGE = '/preview.png';
/** A phone fetches these without cookies when it installs the app. They are the same on every server. */
export const APP_FILES = /^\/(?:manifest\.webmanifest|icons\/[\w-]+\.png)$/;
const PREVIEW_MARKER = '<!--preview-->';

export interface PageDeps extends PreviewDeps {
  settings: Pick<Settings, 'clientDir' | 'passcode'>;
}

/** The built page. Every address that is not a file's is the page's own to route. */
export function servePage(deps: PageDeps): Router {
  const router = express.Router();
  const { clientDir, passcode } = deps.settings;
  if (!clientDir) return router;
  // Their names change with their content.
  router.use(
    '/assets',
    express.static(join(clientDir, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
  );
  // A missing icon must not fall through to the page, since these need no passcode.
  router.get(APP_FILES, express.static(clientDir, { fallthrough: false }));
  // A file's size and time cannot tell two builds apart: these keep their length, and a package may fix the times.
  router.get(['/service-worker.js', '/index.html'], express.static(clientDir, { etag: false, lastModified: false }));
  router.use(express.static(clientDir, { index: false, redirect: false }));
  router.get(/^/, async (request, response) => {
    const page = await readFile(join(clientDir, 'index.html'), 'utf8').catch(() => {
      throw refuse('not-built');
    });
    const language = languageOf(request);
    const tags = await previewTags(deps, request, PREVIEW_IMAGE);
    const preloads = await preloadTags(deps.db, clientDir, request, language);
    // Functions, since "$" in a replacement string has a meaning.
    const filled = page
      .replace(/<html lang="\w+"/, () => `<html lang="${language}"`)
      .replace(/(?<=<noscript>)[^<]*/, () => escapeHtml(t.in(language)('noScript')))
      .replace(PREVIEW_MARKER, () => tags)
      .replace('</head>', () => `${preloads}</head>`);
    response
      .status(FILE_AT_ROOT.test(request.path) ? 404 : 200)
      .set('Cache-Control', passcode ? 'private, no-cache' : 'no-cache')
      .vary('Accept-Language')
      .type('html')
      .send(filled);
  });
  return router;
}
