import { condition } from '../../shared/engine/sheet.ts';
import { playSeason } from '../../shared/league/career.ts';
import { makeWorld } from '../../shared/league/make-world.ts';
import { cashOf } from '../../shared/league/money.ts';
import { sideFor } from '../../shared/league/side.ts';
import type { LeagueTuning } from '../../shared/league/tuning.ts';
import type { World } from '../../shared/league/world.ts';
import { mean, sum } from '../../shared/squad/averages.ts';
import { generateIdentity } from '../../shared/squad/clubs.ts';
import { positionFit } from '../../shared/tactics/fit.ts';
import { FORMATIONS } from '../../shared/tactics/formations.ts';
import { CLUB_MANAGERS, type ClubManager } from './club-managers.ts';
import { OWN, SECOND, Turn } from './club-turn.ts';

export const MANAGED_SEASONS = 6;
const RULES = { size: 10, divisions: 1, legs: 2, cup: false, wageCap: 'usual' } as const;
const SAMPLE_EVERY_ROUNDS = 3;

export interface Tenure {
  /** `strength` is its eleven's lead over the computer's, in rating points. It has none of the luck that points have. */
  seasons: { pointsAMatch: number; strength: number; isChampion: boolean }[];
  /** At the end: its cash and players together, less its debt. */
  wealth: number;
}

/** Of the eleven that it would field now, with their positions, form and tiredness. */
function strengthOf(world: World, club: string, tuning: LeagueTuning): number {
  const { players, plan, fitness, form } = sideFor(world, club, tuning);
  const { strength, fatigue } = tuning.engine;
  return mean(
    plan.withBall.players.map((id, slot) => {
      const place = players.findIndex((player) => player.id === id);
      const fit = positionFit(players[place], FORMATIONS[plan.withBall.formation][slot].position);
      return (strength.offset + fit + (form?.[place] ?? 0)) * condition(fatigue.cost, (fitness?.[id] ?? 100) / 100);
    }),
  );
}

/** One manager's seasons in a league of ten. */
export function manageClub({
  seed,
  manager,
  tuning,
}: {
  seed: string;
  manager: ClubManager;
  tuning: LeagueTuning;
}): Tenure {
  const entries = [OWN, SECOND].map((id) => ({ id, identity: generateIdentity(id), human: true }));
  let world = makeWorld({ seed, rules: RULES, entries }, tuning);
  const seasons: Tenure['seasons'] = [];
  while (world.season <= MANAGED_SEASONS) {
    const leads: number[] = [];
    const { next, summary } = playSeason(world, tuning, (now) => {
      const turn = new Turn(now, tuning);
      CLUB_MANAGERS[manager](turn);
      if (now.round % SAMPLE_EVERY_ROUNDS === 1) {
        const rivals = turn.computerClubs.map(({ id }) => strengthOf(turn.world, id, tuning));
        leads.push(strengthOf(turn.world, OWN, tuning) - mean(rivals));
      }
      return turn.world;
    });
    const [{ points, played }] = summary.tables[0].filter(({ entrant }) => entrant === OWN);
    seasons.push({ pointsAMatch: points / played, strength: mean(leads), isChampion: summary.champion === OWN });
    world = next;
  }
  const end = new Turn(world, tuning);
  const { players, debt } = end.club;
  return { seasons, wealth: cashOf(end.club) - debt + sum(players.map((player) => end.worthOf(player))) };
}
