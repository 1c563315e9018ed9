import type { Change } from '../../protocol/tactics.ts';
import { POSITIONS } from '../../squad/positions.ts';
import { LEVER_IDS, type Levers, NEUTRAL_LEVERS } from '../../tactics/levers.ts';
import { clamp } from '../contest.ts';
import type { StationRules } from '../head-count.ts';
import { changeLevers, lineupOf, PLAYING, type Selection } from '../selection.ts';
import { fitAt, type Squad } from '../squad.ts';
import type { Tally } from '../tally.ts';
import { counterShape } from './counter-shape.ts';
import { busiestLane, readGame } from './reading.ts';
import { deployedAsSeen } from './shape-edge.ts';
import type { Sighting } from './sighting.ts';
import { starOf } from './stars.ts';
import type { Style } from './styles.ts';

/** All that the hard level goes by: its own side, and what a person in its place could see of the other. */
export interface HardView {
  own: Selection;
  style: Style;
  opponent: Sighting;
  /** Read only for each player's rating, which is public. */
  opponentSquad: Squad;
  /** Of recent play only, since the other manager may have changed things. */
  ours: Tally;
  theirs: Tally;
}

/** It takes stock only now and then, so a person who answers its change has the better of it for a while. */
const REVIEW_MINUTES = [10, 22, 34, 46, 58, 72, 91, 106];

export function isTimeToReview(minute: number): boolean {
  return REVIEW_MINUTES.includes(minute);
}

/** The least promise of a reading that it acts on. */
const CLEAR_HABIT = 0.16;

function answerHabits({ own, style, ours, theirs }: HardView): Levers {
  const levers = changeLevers(own.levers, own.levers);
  for (const { lever, towards, promise } of readGame(ours, theirs, NEUTRAL_LEVERS)) {
    if (promise < CLEAR_HABIT) continue;
    const leaning = Math.sign(style.opening.levers[lever]);
    const goesAgainstStyle = lever === style.signature && towards !== leaning && levers[lever] * leaning > 0;
    levers[lever] = goesAgainstStyle ? leaning : clamp(levers[lever] + 2 * towards, -2, 2);
  }
  return levers;
}

/** Each player's rating in his own position. */
function ratingsIn(squad: Squad): (id: string) => number {
  return (id) => {
    const index = squad.indexOf.get(id) ?? 0;
    return fitAt(squad, index, POSITIONS.indexOf(squad.players[index].positions[0]));
  };
}

/** The hard level's changes to its plan: levers, shapes, a lane for its star, a marker on theirs, and cover. */
export function review(view: HardView, rules: StationRules): Change | null {
  const { own, style, opponent } = view;
  const { squad, status } = own;
  const levers = answerHabits(view);
  const gone = own.withBall.players.filter((player) => status[player] !== PLAYING).map((at) => squad.ids[at]);
  // A side that is a player short has closed ranks, and a new shape would open them again.
  const change: Change = gone.length > 0 ? {} : counterShape(own, levers, style, deployedAsSeen(opponent), rules);
  const attack = { ...lineupOf(squad, own.withBall), ...change.withBall };
  const lane = starOf(attack, gone, ratingsIn(squad))?.lane ?? null;
  const mark = starOf(opponent.withBall, opponent.gone, ratingsIn(view.opponentSquad))?.id ?? null;
  const cover = busiestLane(view.theirs);
  if (LEVER_IDS.some((lever) => levers[lever] !== own.levers[lever])) change.levers = levers;
  if (lane !== own.lane) change.lane = lane;
  if (mark !== own.mark) change.mark = mark;
  if (cover !== own.cover) change.cover = cover;
  return Object.keys(change).length > 0 ? change : null;
}
