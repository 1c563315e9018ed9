import { type CupResult, withResult } from '../cup/fixture.ts';
import { type Appearance, appearancesOf, formOf, formWith } from '../cup/form.ts';
import { competitionResultOf } from '../cup/result.ts';
import { outcomeOf, POINTS } from '../cup/table.ts';
import type { MatchEvent } from '../engine/events.ts';
import { bothSides, type Pair, SIDES } from '../engine/sides.ts';
import { hundredths } from '../squad/averages.ts';
import { performancesOf, type Squads } from '../view/performances.ts';
import type { Play } from '../view/record.ts';
import { scoreOf } from '../view/score.ts';
import { firstFixtureOf } from './calendar.ts';
import type { News } from './news.ts';
import type { LeagueTuning } from './tuning.ts';
import { copyClub, type LeagueClub, type RoundKey, type Step, type World } from './world.ts';

const HAT_TRICK = 3;
/** A shorter absence is news only at a person's club. */
const LONG_ABSENCE = 8;

/** All that a world needs of a match. */
export interface MatchSummary {
  slot: number;
  result: CupResult;
  sides: Pair<Appearance[]>;
}

/** Whether an event counts towards a result, or towards who may play next. About one in ten does. */
function isDecisive(event: MatchEvent): boolean {
  const { type } = event;
  if (type === 'shot') return event.outcome === 'goal';
  return (
    type === 'card' || type === 'injury' || type === 'own-goal' || type === 'shootout-kick' || type === 'full-time'
  );
}

export function summaryOf(slot: number, play: Play, squads: Squads): MatchSummary {
  const performances = performancesOf(play, squads);
  const events = play.events.filter(isDecisive);
  const score = scoreOf(events);
  const sides = bothSides((side) => appearancesOf(performances[side], events, SIDES[side], score[1 - side]));
  return { slot, result: competitionResultOf({ events }), sides };
}

function addNews(news: News[], club: LeagueClub, against: string, appearances: readonly Appearance[]): void {
  for (const { id: player, name, goals, card, injured } of appearances) {
    if (goals >= HAT_TRICK) news.push({ code: 'hat-trick', values: { club: club.id, against, player, name, goals } });
    const absence = (card || injured) && formOf(club.form, player)?.absence;
    if (absence && (club.human || absence.matches >= LONG_ABSENCE)) {
      news.push({ code: absence.reason, values: { club: club.id, player, name, matches: absence.matches } });
    }
  }
}

/** Takes in matches of the world's round. One that is in already, or is of another round, changes nothing. */
export function takeResults(
  world: World,
  { season, round }: RoundKey,
  matches: readonly MatchSummary[],
  { careers }: LeagueTuning,
): Step {
  const news: News[] = [];
  if (season !== world.season || round !== world.round) return { world, news };
  const first = firstFixtureOf(world, round);
  const seed = `${world.seed}:${season}:${round}`;
  const [clubs, fixtures] = [[...world.clubs], [...world.fixtures]];
  let isChanged = false;
  for (const { slot, result, sides } of matches) {
    const fixture = fixtures[first + slot];
    if (fixture?.round !== round || !fixture.away || fixture.result) continue;
    const ids = [fixture.home, fixture.away];
    for (const [side, id] of ids.entries()) {
      const at = clubs.findIndex((each) => each.id === id);
      const club = clubs[at];
      // A player may have been released while the match was on.
      const appearances = sides[side].filter((player) => player.id in club.contracts);
      const form = formWith(club.form, appearances, round, seed, careers.matches);
      const points = POINTS[outcomeOf(result.score[side], result.score[1 - side])];
      clubs[at] = copyClub(club);
      clubs[at].form = form;
      clubs[at].mood = hundredths(club.mood + careers.money.moodPace * (points - club.mood));
      addNews(news, clubs[at], ids[1 - side], appearances);
    }
    fixtures[first + slot] = withResult(fixture, result, world.cupDraw?.lots ?? []);
    isChanged = true;
  }
  return { world: isChanged ? { ...world, clubs, fixtures } : world, news };
}
