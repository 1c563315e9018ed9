import { t as leagueWords } from '../../shared/languages/en/league.ts';
import { t as news } from '../../shared/languages/en/league-news.ts';
import { t } from '../../shared/languages/en/pictures.ts';
import { formatDecimal, formatNumber } from '../../shared/languages/formats.ts';
import { currentLanguage, type Language, readIn } from '../../shared/languages/language.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import { type Signing, signingIn } from '../../shared/league/news.ts';
import { entryById, type League } from '../../shared/league/organising/league.ts';
import { positionName } from '../../shared/squad/position-names.ts';
import { readNews } from '../competitions/leagues/news.ts';
import type { Store } from '../platform/store/tables.ts';
import { joined } from './competition.ts';
import type { Fact, PinnedPost, Post } from './picture.ts';

/** A traded player has no fee of his own. */
function termsOf({ code, values }: Signing): Fact {
  if (code === 'traded') return { label: t('signing.deal'), value: t('signing.trade') };
  return { label: t('signing.fee'), value: formatNumber(values.fee) };
}

function signingPost(league: League, season: number, signing: Signing): Post {
  const { code, values } = signing;
  const { player: id, name, face, nationality, age, position, rating, fee } = values;
  const bids = code === 'traded' ? 0 : values.bids;
  const to = entryById(league, values.to).identity;
  const from = code === 'signed' ? null : entryById(league, values.from).identity;
  const country = new Intl.DisplayNames(currentLanguage(), { type: 'region' }).of(nationality) ?? null;
  const about = joined(positionName(position), t('signing.age', { age }), country);
  const facts = [
    termsOf(signing),
    { label: t('signing.rating'), value: formatDecimal(rating, 1) },
    ...(bids > 1 ? [{ label: t('signing.bids'), value: formatNumber(bids) }] : []),
  ];
  const deal = { name, from: from?.name ?? '', to: to.name, fee };
  const heading = { title: league.settings.name, subtitle: leagueWords('season', { season }) };
  return {
    picture: {
      ...{ type: 'signing', ...heading, headline: t('signing'), player: { id, face, nationality, age } },
      ...{ name, about, from: from ?? t('signing.free'), to, facts },
    },
    title: news(`football.${code}`, deal),
    lines: [about, t('line.fact', facts[1]), joined(heading.title, heading.subtitle)],
  };
}

/** `seq` is the signing's number in the league's news. */
export async function readSigningPost(
  db: Store,
  id: string,
  league: League,
  seq: number,
  language: Language,
): Promise<PinnedPost> {
  const [entry] = await readNews(db, id, Math.min(seq, league.newsCount));
  const signing = entry?.seq === seq && signingIn(entry);
  if (!signing) throw refuse('not-found.picture');
  return { ...readIn(language, () => signingPost(league, entry.season, signing)), pin: { signing: seq } };
}
