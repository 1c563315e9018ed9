import escapeHtml from 'escape-html';
import type { Request } from 'express';
import { t } from '../../../shared/languages/en/previews.ts';
import type { Language } from '../../../shared/languages/language.ts';
import { RefusalError } from '../../../shared/languages/refusal.ts';
import { nameOf } from '../../../shared/protocol/manager-name.ts';
import { type LeaguePictureQuery, leaguePictureQuerySchema } from '../../../shared/protocol/pictures.ts';
import { readCup } from '../../competitions/read-cup.ts';
import { cardOf, type MatchSources } from '../../matches/lookup.ts';
import { readCupPost } from '../../pictures/cup-post.ts';
import { readLeaguePost } from '../../pictures/league-post.ts';
import { type Subject, shareOf } from '../../pictures/links.ts';
import { readMatchPost } from '../../pictures/match-post.ts';
import { PICTURE_HEIGHT, PICTURE_WIDTH, type PinnedPost } from '../../pictures/picture.ts';
import { languageOfLink } from '../../platform/languages.ts';
import type { Limits } from '../../platform/limits.ts';
import type { Links } from '../../platform/links.ts';
import { isOutage } from '../../platform/store/outage.ts';
import { addressOf, originOf } from './serve-route.ts';

const PAGES: Record<Subject['kind'], RegExp> = {
  match: /^\/(?:match|replay)\/([\w-]{1,64})\/?$/,
  cup: /^\/cup\/([\w-]{1,64})\/?$/,
  league: /^\/league\/([\w-]{1,64})(?:\/season\/(\d+)$|\/|$)/,
};

export interface PreviewDeps extends MatchSources {
  limits: Limits;
  links: Links;
}

interface Link {
  id: string;
  query: LeaguePictureQuery;
  /** It has an invite in it. */
  invited: boolean;
  language: Language;
  origin: string;
}

/** What a chat app shows for a link. */
interface Preview {
  title: string;
  description: string;
  image?: string;
}

async function matchPreview(deps: PreviewDeps, { id, invited, language, origin }: Link): Promise<PinnedPost> {
  const card = await cardOf(deps, id, origin);
  const post = await readMatchPost(deps, card, language);
  const words = t.in(language);
  const [home, away] = card.teams;
  const [challenger] = card.managers;
  if (!away && invited && challenger) {
    const title = words('challenge.title', { name: nameOf(challenger, language) });
    return { ...post, title, lines: [words('challenge.text', { club: home.name })] };
  }
  return { ...post, lines: [...post.lines, words(card.status === 'finished' ? 'report' : 'watch')] };
}

async function cupPreview({ db }: PreviewDeps, { id, query, invited, language }: Link): Promise<PinnedPost> {
  const post = await readCupPost(db, id, query, language);
  const words = t.in(language);
  if (invited && post.picture.type !== 'champion') {
    const { name, size } = (await readCup(db, id)).cup.settings;
    return { ...post, title: name, lines: [words('cup.invited', { size })] };
  }
  return post.lines.length > 0 ? post : { ...post, lines: [words('cup.follow')] };
}

async function leaguePreview({ db }: PreviewDeps, { id, query, invited, language }: Link): Promise<PinnedPost> {
  const post = await readLeaguePost(db, id, query, language);
  const words = t.in(language);
  if (invited) return { ...post, title: post.picture.title, lines: [words('league.invited')] };
  return post.lines.length > 0 ? post : { ...post, lines: [words('league.follow', { season: post.pin.season ?? 1 })] };
}

const READERS = { match: matchPreview, cup: cupPreview, league: leaguePreview };

async function previewFor(deps: PreviewDeps, request: Request, origin: string): Promise<Preview> {
  const language = languageOfLink(request);
  const ofGame = { title: 'Dugout', description: t.in(language)('game') };
  const kind = (Object.keys(PAGES) as Subject['kind'][]).find((each) => PAGES[each].test(request.path));
  if (!kind) return ofGame;
  const [, id, season] = PAGES[kind].exec(request.path) as string[];
  // A link that was mangled on its way still opens its page.
  const query = leaguePictureQuerySchema.safeParse({ season, ...request.query }).data ?? {};
  try {
    await deps.limits.spend('requests', addressOf(request));
    const post = await READERS[kind](deps, { id, query, invited: 'invite' in request.query, language, origin });
    const { title, lines, picture } = shareOf({ kind, id }, post, language, origin);
    return { title, description: lines.join(' · '), image: picture };
  } catch (error) {
    if (error instanceof RefusalError || isOutage(error)) return ofGame;
    throw error;
  }
}

/** The Open Graph tags of the page that is asked for. */
export async function previewTags(deps: PreviewDeps, request: Request, stockImage: string): Promise<string> {
  const origin = originOf(deps.links, request);
  const { title, description, image = stockImage } = await previewFor(deps, request, origin);
  const size = { 'image:width': String(PICTURE_WIDTH), 'image:height': String(PICTURE_HEIGHT) };
  return Object.entries({ site_name: 'Dugout', type: 'website', title, description, image: origin + image, ...size })
    .map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`)
    .concat('<meta name="twitter:card" content="summary_large_image">')
    .join('');
}
