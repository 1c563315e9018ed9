import { busiestLane } from '../../engine/computer/reading.ts';
import { sightingOf } from '../../engine/computer/sighting.ts';
import { starOf } from '../../engine/computer/stars.ts';
import { otherSide } from '../../engine/sides.ts';
import { t } from '../../languages/en/advice.ts';
import { shortName } from '../../view/short-name.ts';
import { talliesBefore } from './habit-advice.ts';
import type { Advice, Situation } from './situation.ts';

function markAdvice({ report, side, index, desk, tick, language }: Situation): Advice | null {
  const theirs = sightingOf(report.events, otherSide(side), tick);
  // Engine 1, which records no stations, has no marking either.
  if (desk.plan.mark || !theirs?.withBall.stations) return null;
  const { players } = report.teams[1 - index];
  const star = starOf(theirs.withBall, theirs.gone, (id) => players.find((player) => player.id === id)?.ability ?? 0);
  if (!star) return null;
  const say = t.in(language);
  const name = shortName(players, star.id);
  const change = { mark: star.id };
  return { id: `mark:${star.id}`, observation: say('star', { name }), action: say('mark', { name }), change };
}

/** Cover the lane that they favour, or if they favour none, mark their star. */
export function threatAdvice(situation: Situation, fromTick: number): Advice | null {
  const lane = busiestLane(talliesBefore(situation, fromTick)[1]);
  if (!lane) return markAdvice(situation);
  if (situation.desk.plan.cover === lane) return null;
  const say = t.in(situation.language);
  return {
    id: `cover:${lane}`,
    observation: say(`busy.${lane}`),
    action: say(`cover.${lane}`),
    change: { cover: lane },
  };
}
