import { type MatchEvent, type MatchTime, momentOf, TICK_SECONDS } from '../../engine/events.ts';
import { indexOfSide, otherSide, type Side } from '../../engine/sides.ts';
import { unpackTouch } from '../../engine/touches.ts';
import { timeOfTick } from '../clock.ts';
import { DuelCounter } from '../duels.ts';
import { scoringSide } from '../score.ts';
import { tellShape, tellSubstitution } from './changes.ts';
import { tellFullTime } from './full-time.ts';
import { tellOwnGoal } from './goals.ts';
import { tellCard, tellCorner, tellFoul, tellInjury, tellOffside, tellPenalty } from './incidents.ts';
import { type PlayedTouch, tellTouch } from './run-of-play.ts';
import type { PlacedSentence } from './sentence.ts';
import { tellShot } from './shots.ts';
import { type EventOf, type Known, type Sentences, Story } from './story.ts';
import { tellAddedTime, tellBreak, tellPeriodStart, tellShootoutKick } from './whistles.ts';

/** A line of commentary, in no language yet. */
export interface Line {
  /** Unique in the match. */
  id: string;
  time: MatchTime;
  /** The side that it is about; for a goal, the side that it counts for. */
  side: Side | null;
  /** Null for a line on the run of play. */
  event: MatchEvent | null;
  sentences: PlacedSentence[];
}

const TELLERS: { [Type in MatchEvent['type']]: (event: EventOf<Type>, story: Story) => Sentences } = {
  shot: tellShot,
  'own-goal': tellOwnGoal,
  foul: tellFoul,
  card: tellCard,
  corner: tellCorner,
  offside: tellOffside,
  'penalty-won': tellPenalty,
  injury: tellInjury,
  substitution: tellSubstitution,
  shape: tellShape,
  'period-start': tellPeriodStart,
  'added-time': tellAddedTime,
  break: tellBreak,
  'shootout-kick': tellShootoutKick,
  'full-time': tellFullTime,
};

function tellEvent<Type extends MatchEvent['type']>(type: Type, event: EventOf<Type>, story: Story): Sentences {
  return TELLERS[type](event, story);
}

/** Gives a record's lines, oldest first. Each record that it is given must hold all of the one before. */
export type LineWriter = (known: Known) => Line[];

/** The lines of a record cut at any moment are the first lines of the whole, so each is worked out once. */
export function lineWriter(programme: Known): LineWriter {
  const story = new Story(programme);
  const { teams, lastMeeting } = programme;
  const occasion = `${teams[0].name} ${teams[1].name} ${lastMeeting?.score}`;
  const duels = new DuelCounter(teams);
  const lines: Line[] = [];
  const lastUses = new Map<string, PlacedSentence>();

  function add(line: Omit<Line, 'sentences'>, told: Sentences): void {
    const sentences = told.flatMap((sentence) => {
      if (!sentence) return [];
      const last = lastUses.get(sentence.id);
      // The match's seed is secret, so the moment of a sentence's first use is what tells one match from another.
      const seed = last?.seed ?? `${sentence.id} ${occasion} ${story.moment} ${story.events.length}`;
      const placed = { ...sentence, seed, turn: last ? last.turn + 1 : 0 };
      lastUses.set(sentence.id, placed);
      return placed;
    });
    if (sentences.length === 0) return;
    story.addLine(line.side, sentences);
    lines.push({ ...line, sentences });
  }

  function addEventsUpTo(events: Known['events'], moment: number): void {
    while (story.events.length < events.length && momentOf(events[story.events.length]) <= moment) {
      const event = events[story.events.length];
      story.addEvent(event);
      duels.addEvent(event);
      const side = scoringSide(event) ?? ('side' in event ? event.side : null);
      add({ id: `event ${event.seq}`, time: event, side, event }, tellEvent(event.type, event, story));
    }
  }

  let before: PlayedTouch | null = null;
  let touchesTold = 0;

  function addTouch(events: Known['events'], packed: number): void {
    const touch = unpackTouch(packed);
    addEventsUpTo(events, touch.moment);
    const side = touch.stage === 'lost' ? otherSide(touch.side) : touch.side;
    const by = { side, player: teams[indexOfSide(side)].players[touch.player].id };
    const time = timeOfTick(story.events[story.events.length - 1], Math.floor(touch.moment / TICK_SECONDS));
    const played: PlayedTouch = { ...touch, by, time, duels: duels.addTouch(touch) };
    story.addTouch(touch.moment, side, by.player);
    const told = tellTouch(played, before, story);
    add({ id: `touch ${packed}`, time, side: told.side, event: null }, told.sentences);
    before = played;
  }

  return ({ events, sequences = [] }) => {
    while (touchesTold < sequences.length) addTouch(events, sequences[touchesTold++]);
    addEventsUpTo(events, Number.POSITIVE_INFINITY);
    return [...lines];
  };
}
