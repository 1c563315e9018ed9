import type { Language } from '../../../../shared/languages/language.ts';
import type { PICTURE_ENDPOINTS } from '../../../../shared/protocol/api/pictures.ts';
import type { LeaguePictureQuery, Share } from '../../../../shared/protocol/pictures.ts';
import { cardOf, type MatchSources } from '../../../matches/lookup.ts';
import { readCupPost } from '../../../pictures/cup-post.ts';
import { readLeaguePost } from '../../../pictures/league-post.ts';
import { type Subject, shareOf } from '../../../pictures/links.ts';
import { readMatchPost } from '../../../pictures/match-post.ts';
import type { PinnedPost } from '../../../pictures/picture.ts';
import { type Pictures, versionOf } from '../../../pictures/pictures.ts';
import { languageOfLink } from '../../../platform/languages.ts';
import type { Settings } from '../../../platform/settings.ts';
import type { Call, Routes } from '../route.ts';

export interface PictureRouteDeps extends MatchSources {
  pictures: Pictures;
  settings: Pick<Settings, 'passcode'>;
}

type PictureCall = Omit<Call, 'query'> & { query: LeaguePictureQuery };

export function pictureRoutes(deps: PictureRouteDeps): Routes<typeof PICTURE_ENDPOINTS> {
  const { db, pictures, settings } = deps;
  // Every use is checked with the server, so that a deleted name or a changed passcode takes effect at once.
  const headers = settings.passcode
    ? { 'Cache-Control': 'private, no-cache' }
    : { 'Cache-Control': 'public, no-cache', 'Cross-Origin-Resource-Policy': 'cross-origin' };

  async function read(
    kind: Subject['kind'],
    { id, query, origin }: PictureCall,
    language: Language,
  ): Promise<PinnedPost> {
    if (kind === 'match') return readMatchPost(deps, await cardOf(deps, id, origin), language);
    return (kind === 'cup' ? readCupPost : readLeaguePost)(db, id, query, language);
  }

  async function share(kind: Subject['kind'], call: PictureCall): Promise<Share> {
    const language = languageOfLink(call.request);
    return shareOf({ kind, id: call.id }, await read(kind, call, language), language, call.origin);
  }

  async function sendPicture(kind: Subject['kind'], call: PictureCall): Promise<void> {
    const { request, response, address } = call;
    const { picture } = await read(kind, call, languageOfLink(request));
    const tag = `"${versionOf(picture)}"`;
    const png = request.get('If-None-Match')?.includes(tag) ? null : await pictures.pngOf(picture, address);
    response.set({ ...headers, ETag: tag }).vary('Accept-Language');
    if (png) response.type('png').send(png);
    else response.status(304).end();
  }

  return {
    'GET /api/matches/:id/picture.png': (call) => sendPicture('match', call),
    'GET /api/cups/:id/picture.png': (call) => sendPicture('cup', call),
    'GET /api/leagues/:id/picture.png': (call) => sendPicture('league', call),
    'GET /api/matches/:id/share': (call) => share('match', call),
    'GET /api/cups/:id/share': (call) => share('cup', call),
    'GET /api/leagues/:id/share': (call) => share('league', call),
  };
}
