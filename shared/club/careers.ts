import { byId } from '../squad/by-id.ts';
import type { Player } from '../squad/player.ts';
import type { Performance } from '../view/performances.ts';
import { isLocalIdOf } from './player-ids.ts';

export const NO_CAREER = {
  appearances: 0,
  starts: 0,
  minutes: 0,
  goals: 0,
  assists: 0,
  shots: 0,
  saves: 0,
  /** Matches that he started and finished in which his side let in nothing. */
  cleanSheets: 0,
  yellows: 0,
  reds: 0,
  /** The sum of his match ratings, in tenths. */
  ratingTenths: 0,
};

export type Career = typeof NO_CAREER;
/** By player id. Absent for one who has not played. */
export type Careers = Record<string, Career>;

export function averageRatingOf({ appearances, ratingTenths }: Career): number | null {
  return appearances === 0 ? null : ratingTenths / appearances / 10;
}

function afterAppearance(career: Career, player: Performance, conceded: number): Career {
  return {
    appearances: career.appearances + 1,
    starts: career.starts + Number(player.starter),
    minutes: career.minutes + player.minutes,
    goals: career.goals + player.goals,
    assists: career.assists + player.assists,
    shots: career.shots + player.shots,
    saves: career.saves + player.saves,
    cleanSheets: career.cleanSheets + Number(conceded === 0 && player.starter && player.whereabouts === 'playing'),
    yellows: career.yellows + player.yellows,
    reds: career.reds + Number(player.whereabouts === 'sent-off'),
    ratingTenths: career.ratingTenths + Math.round(player.rating * 10),
  };
}

type NamedPlayer = Pick<Player, 'id' | 'name'>;

/** In a match or cup that release 0.1 made, every club's players have the same ids, so the name must agree too. */
function isSamePlayer({ id, name }: NamedPlayer, fielded: Performance): boolean {
  return id === fielded.id || (name === fielded.name && isLocalIdOf(fielded.id, id));
}

/** The careers that change. Only the squad's own players count, not those of a mirrored, drafted or imported one. */
export function afterMatch(
  careers: Careers,
  squad: readonly NamedPlayer[],
  fielded: readonly Performance[],
  conceded: number,
): Careers {
  const updated = byId<Career>();
  for (const player of fielded) {
    const own = squad.find((each) => isSamePlayer(each, player));
    if (own) updated[own.id] = afterAppearance(careers[own.id] ?? NO_CAREER, player, conceded);
  }
  return updated;
}
