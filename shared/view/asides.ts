import { type MatchTime, momentOf, TICK_SECONDS } from '../engine/events.ts';
import { indexOfSide, otherSide, type Side } from '../engine/sides.ts';
import { LOST, stageOfPacked, type Touch, unpackTouch } from '../engine/touches.ts';
import { timeOfTick } from './clock.ts';
import { nameIn } from './commentary.ts';
import type { MatchRecord } from './record.ts';

/** A line of commentary on the run of play, for when nothing has been worth an event. */
export interface Aside extends MatchTime {
  moment: number;
  side: Side;
  text: string;
}

const QUIET_SECONDS = 2.5 * TICK_SECONDS;

/** `stopped` is a `lost` touch, and `held` the one before it. */
function describe(record: MatchRecord, held: Touch, stopped: Touch, count: number): string {
  const { side } = held;
  const team = record.teams[indexOfSide(side)];
  const other = record.teams[indexOfSide(otherSide(side))];
  const holder = nameIn(record, side, team.players[held.player].id);
  const stopper = nameIn(record, otherSide(side), other.players[stopped.player].id);
  const lane = held.lane === 'centre' ? 'through the middle' : `down the ${held.lane}`;
  const lines =
    held.stage === 'advanced'
      ? [
          `${holder} gets ${team.name} going ${lane}, but ${stopper} reads it.`,
          `${team.name} work it ${lane}. ${stopper} cuts out the last pass.`,
        ]
      : held.stage === 'built'
        ? [
            `${holder} looks for a way ${lane}, and runs into ${stopper}.`,
            `${stopper} wins it back for ${other.name} in midfield.`,
          ]
        : held.long || held.stage === 'set-piece'
          ? [
              `${holder} sends it long, and ${stopper} heads it away.`,
              `${stopper} deals with a high ball from ${holder}.`,
            ]
          : held.pressed
            ? [
                `${other.name} press, and ${stopper} hurries ${holder} into a mistake.`,
                `${stopper} is on ${holder} in a flash.`,
              ]
            : [
                `${team.name} knock it about at the back, until ${holder} gives it away.`,
                `${other.name} sit off and wait, and ${stopper} intercepts.`,
              ];
  return lines[count % lines.length];
}

/** One for each quiet stretch, from a sequence that was really played. Later play never changes an earlier aside. */
export function asidesOf(record: MatchRecord): Aside[] {
  const { events, sequences } = record;
  const asides: Aside[] = [];
  let next = 0;
  let spokeAt = 0;
  for (let index = 1; index < sequences.length; index++) {
    if (stageOfPacked(sequences[index]) !== LOST) continue;
    const touch = unpackTouch(sequences[index]);
    for (; next < events.length && momentOf(events[next]) <= touch.moment; next++) spokeAt = momentOf(events[next]);
    if (touch.moment - spokeAt < QUIET_SECONDS) continue;
    spokeAt = touch.moment;
    const text = describe(record, unpackTouch(sequences[index - 1]), touch, asides.length);
    asides.push({
      ...timeOfTick(events[next - 1], Math.floor(touch.moment / TICK_SECONDS)),
      moment: touch.moment,
      side: touch.side,
      text,
    });
  }
  return asides;
}
