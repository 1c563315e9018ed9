import { clamp } from '../engine/contest.ts';
import type { Line } from '../squad/positions.ts';
import type { Performance } from './performances.ts';

const UNREMARKABLE = 6.2;
/** How much of the blame for a goal, and the credit for a clean sheet, falls on each line. */
const DEFENDING: Record<Line, number> = { GK: 0.5, DF: 0.3, MF: 0.12, FW: 0.05 };
/** Fewer than the average, since a goalkeeper has little else to earn a rating with. */
const USUAL_SAVES_PER_MINUTE = 1.2 / 95;
const USUAL_CONCEDED_PER_MINUTE = 1.4 / 95;

/** From the player's own figures and the goals in his time, so a rating never disagrees with the report. */
export function matchRating(player: Performance): number {
  const { scored, conceded } = player;
  const attacking =
    1.05 * player.goals +
    0.55 * player.assists +
    0.09 * player.chancesMade +
    0.03 * player.shots -
    0.35 * player.xg +
    0.06 * scored;
  const defending =
    0.035 * player.ballsWon +
    0.18 * (player.saves - (player.line === 'GK' ? USUAL_SAVES_PER_MINUTE * player.minutes : 0)) +
    DEFENDING[player.line] * (USUAL_CONCEDED_PER_MINUTE * player.minutes - conceded);
  const involvement = 0.008 * player.touches - 0.003 * player.minutes;
  const faults =
    0.05 * player.fouls + 0.25 * player.yellows + 0.9 * player.ownGoals + (player.whereabouts === 'sent-off' ? 1.4 : 0);
  return Math.round(10 * clamp(UNREMARKABLE + attacking + defending + involvement - faults, 1, 10)) / 10;
}
