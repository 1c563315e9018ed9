import type { Language } from '../../shared/languages/language.ts';
import type { Share } from '../../shared/protocol/pictures.ts';
import type { PinnedPost } from './picture.ts';
import { versionOf } from './pictures.ts';

const COLLECTIONS = { match: 'matches', cup: 'cups', league: 'leagues' };

export interface Subject {
  kind: keyof typeof COLLECTIONS;
  id: string;
}

/** Both addresses name the language, since a chat app's crawler does not send the sharer's. */
export function shareOf({ kind, id }: Subject, post: PinnedPost, language: Language, origin: string): Share {
  const { picture, title, lines, pin } = post;
  const query = new URLSearchParams(
    Object.entries({ ...pin, lang: language }).map(([name, value]): [string, string] => [name, String(value)]),
  );
  // Chat apps keep an image by its address. The server ignores `v`, so an old address never shows a deleted name.
  const path = `/api/${COLLECTIONS[kind]}/${id}/picture.png?${query}&v=${versionOf(picture)}`;
  return { title, lines, url: `${origin}/${kind}/${id}?${query}`, picture: path };
}
