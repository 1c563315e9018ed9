import { momentOf, TICK_SECONDS } from '../engine/events.ts';
import type { Setup, TeamSetup } from '../engine/setup.ts';
import { bothSides } from '../engine/sides.ts';
import type { Match } from '../engine/state.ts';
import type { Tuning } from '../engine/tuning.ts';
import { lineOf, type Player, ratingOf } from '../squad/player.ts';
import type { ListedTeam, MatchRecord, Play, Programme } from './record.ts';

const abilities = new WeakMap<Player, number>();

/** Kept, since a simulation lists the same players for match after match. */
function abilityOf(player: Player): number {
  let tenths = abilities.get(player);
  if (tenths === undefined) {
    tenths = Math.round(ratingOf(player) * 10);
    abilities.set(player, tenths);
  }
  return tenths / 10;
}

function listTeam({
  name,
  colours,
  crest,
  players,
  fitness,
}: Pick<TeamSetup, 'name' | 'colours' | 'crest' | 'players' | 'fitness'>): ListedTeam {
  return {
    name,
    colours,
    crest,
    players: players.map((player) => ({
      id: player.id,
      name: player.name,
      number: player.number,
      line: lineOf(player),
      positions: player.positions,
      ability: abilityOf(player),
      startingFitness: fitness?.[player.id] ?? 100,
    })),
  };
}

export function programmeOf({ model, neutral, knockout, firstLeg, teams }: Setup, tuning: Tuning): Programme {
  return {
    model,
    neutral,
    knockout,
    firstLeg: firstLeg ?? null,
    teams: bothSides((index) => listTeam(teams[index])),
    forecast: tuning.forecast[model],
  };
}

/** All that the engine has played, whether or not it has been shown. */
export function wholePlay({ tick, events, sequences, fitness }: Match): Play {
  const last = events.at(-1);
  const moment = last?.type === 'full-time' ? momentOf(last) : tick * TICK_SECONDS - 1;
  return { moment, events, sequences, fitness };
}

/** The same, with the programme. */
export function wholeRecord(match: Match): MatchRecord {
  return { ...programmeOf(match.setup, match.tuning), ...wholePlay(match) };
}
