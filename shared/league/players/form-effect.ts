import type { PlayerForm } from '../../cup/form.ts';
import { clamp } from '../../engine/contest.ts';
import { wageBillOf } from '../money.ts';
import type { CareerTuning } from '../tuning.ts';
import type { LeagueClub } from '../world.ts';

/** Rating points that each player of a club loses while it owes wages. Debt would otherwise be a loan that is never repaid. */
export function unpaidEffectOf(club: LeagueClub, { form }: CareerTuning): number {
  return club.debt === 0 ? 0 : Math.min(form.unpaid.most, (form.unpaid.perRound * club.debt) / wageBillOf(club));
}

/**
 * Rating points that a player gains or loses in a match of that round. His recent ratings are set against his own
 * season's, so that a striker or a winning side is not always in form.
 */
export function formEffectOf(
  player: PlayerForm | undefined,
  unpaid: number,
  round: number,
  { form }: CareerTuning,
): number {
  const isRecent = player?.recent !== undefined && round - player.lastRound <= form.lastsRounds;
  const run = isRecent ? (player.recent as number) - player.ratingSum / player.played : 0;
  return Math.round(10 * (clamp(form.perPoint * run, -form.most, form.most) - unpaid)) / 10 || 0;
}
