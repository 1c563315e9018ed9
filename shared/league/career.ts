import { formOf } from '../cup/form.ts';
import { hundredths } from '../squad/averages.ts';
import { lineOf, ratingOf } from '../squad/player.ts';
import type { Line } from '../squad/positions.ts';
import { endRound } from './end-round.ts';
import { makeWorld } from './make-world.ts';
import { cashOf } from './money.ts';
import type { News } from './news.ts';
import { playRound } from './play-out.ts';
import { MAX_DIVISION_SIZE, type WorldRules } from './rules.ts';
import type { SeasonSummary } from './summary.ts';
import type { LeagueTuning } from './tuning.ts';
import type { World } from './world.ts';

export interface PlayedSeason {
  /** After its last match, and before that round was closed. */
  last: World;
  /** At the start of the next season. */
  next: World;
  summary: SeasonSummary;
  news: News[];
}

/** Plays the rest of the world's season. `manage` makes people's moves before each round. */
export function playSeason(start: World, tuning: LeagueTuning, manage = (world: World): World => world): PlayedSeason {
  const news: News[] = [];
  for (let world = start; ; ) {
    const played = playRound(manage(world), tuning);
    const ended = endRound(played.world, world, tuning);
    news.push(...played.news, ...ended.news);
    if (ended.summary) return { last: played.world, next: ended.world, summary: ended.summary, news };
    world = ended.world;
  }
}

export function careerRules(divisions: number): WorldRules {
  return { size: MAX_DIVISION_SIZE, divisions, legs: 2, cup: false, wageCap: 'usual' };
}

/** A league of the computer's clubs. Each season is played only when it is asked for, and none is kept. */
export function* playCareer(
  seed: string,
  rules: WorldRules,
  seasons: number,
  tuning: LeagueTuning,
): Generator<PlayedSeason> {
  let world = makeWorld({ seed, rules, entries: [] }, tuning);
  while (world.season <= seasons) {
    const season = playSeason(world, tuning);
    world = season.next;
    yield season;
  }
}

/** A line of `dugout sim --career --format jsonl`. */
export interface SeasonLine {
  season: number;
  tables: { club: string; points: number }[][];
  clubs: { id: string; name: string; cash: number }[];
  players: { id: string; club: string; line: Line; age: number; rating: number; minutes: number }[];
  transfers: { player: string; from: string | null; to: string; fee: number }[];
}

export function lineOfSeason({ last, summary, news }: PlayedSeason): SeasonLine {
  return {
    season: summary.season,
    tables: summary.tables.map((table) => table.map(({ entrant, points }) => ({ club: entrant, points }))),
    clubs: last.clubs.map((club) => ({ id: club.id, name: club.identity.name, cash: cashOf(club) })),
    players: last.clubs.flatMap(({ id: club, players, form }) =>
      players.map((player) => ({
        id: player.id,
        club,
        line: lineOf(player),
        age: player.age,
        rating: hundredths(ratingOf(player)),
        minutes: formOf(form, player.id)?.minutes ?? 0,
      })),
    ),
    transfers: news.flatMap(({ code, values }) => {
      if (code !== 'signed' && code !== 'sold' && code !== 'traded') return [];
      return { player: values.player, from: code === 'signed' ? null : values.from, to: values.to, fee: values.fee };
    }),
  };
}
