import type { Cup } from '../../shared/cup/cup.ts';
import { groupsOf } from '../../shared/cup/draw.ts';
import { QUALIFIERS_PER_GROUP, roundsOf, tableRoundsOf } from '../../shared/cup/formats.ts';
import { groupName, roundName } from '../../shared/cup/names.ts';
import { type Language, readIn } from '../../shared/languages/language.ts';
import { refuse } from '../../shared/languages/refusal.ts';
import type { CupPictureQuery } from '../../shared/protocol/pictures.ts';
import { readCup, readFixtures, readManagers } from '../competitions/read-cup.ts';
import { entrantsAsTheyAre } from '../competitions/view.ts';
import type { Store } from '../platform/store/tables.ts';
import { championPost } from './champion-post.ts';
import type { Competition } from './competition.ts';
import { entrantsPost } from './entrants-post.ts';
import type { PinnedPost } from './picture.ts';
import { tablePost } from './table-post.ts';
import { tiesPost } from './ties-post.ts';

export function cupPost(cup: Cup, competition: Competition, { round: asked, club }: CupPictureQuery): PinnedPost {
  const { settings, status, draw, podium } = cup;
  const rounds = roundsOf(settings);
  const latest = status === 'finished' ? rounds.length - 1 : cup.round - 1;
  if (asked !== undefined && asked > latest) throw refuse('not-found.picture');
  if (!draw || competition.fixtures.length === 0) return entrantsPost(competition, settings.size);
  if (asked === undefined && status === 'finished') {
    const kind = settings.format === 'league' ? 'league' : 'cup';
    return { ...championPost(competition, { winner: podium[0], runnerUp: podium[1], kind }), pin: {} };
  }
  const round = asked ?? latest;
  const shown = Math.max(0, round);
  if (rounds[shown].places !== null) {
    return tiesPost(competition, { round: shown, name: roundName(rounds, shown), isPlayed: round >= 0, club });
  }
  const inPairs = settings.format === 'groups';
  const tables = groupsOf(settings, draw).map((clubs, index) => ({
    name: inPairs ? groupName(index) : '',
    clubs,
    lots: draw.lots,
    top: inPairs ? QUALIFIERS_PER_GROUP : 1,
    bottom: 0,
  }));
  const matchday = round + 1;
  return tablePost(competition, tables, {
    round,
    matchday,
    isLast: matchday === tableRoundsOf(settings),
    inPairs,
    club,
  });
}

/** Without a round: the latest that is over, or the champion. */
export async function readCupPost(
  db: Store,
  id: string,
  query: CupPictureQuery,
  language: Language,
): Promise<PinnedPost> {
  const { cup } = await readCup(db, id);
  const entrants = await entrantsAsTheyAre(db, cup);
  const competition: Competition = {
    name: cup.settings.name,
    season: null,
    clubs: entrants.map(({ id, club, managerId }) => ({ id, identity: club, managerId })),
    fixtures: await readFixtures(db, id),
    managers: await readManagers(db, cup),
  };
  return readIn(language, () => cupPost(cup, competition, query));
}
