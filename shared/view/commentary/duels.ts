import type { ShapeEvent } from '../../engine/events.ts';
import { indexOfSide, otherSide, SIDES, type Side } from '../../engine/sides.ts';
import { t } from '../../languages/en/commentary/duels.ts';
import { type Standout, standoutOf } from '../../squad/standouts.ts';
import type { Duels } from '../duels.ts';
import { type Sentence, sentencesOf } from './sentence.ts';
import type { Sentences, Story } from './story.ts';

const say = sentencesOf(t);

/** What a player must have won before it is remarked on. An ordinary player wins a little under half. */
const ON_TOP = { mismatch: { wins: 3, share: 0.6 }, other: { wins: 5, share: 0.7 } };
const SHACKLED_LOSSES = 3;
const APART_MINUTES = 40;

function standoutIn(story: Story, side: Side, id: string | null): Standout | null {
  const player = id === null ? undefined : story.player(side, id);
  return player ? standoutOf(player, story.programme.teams[indexOfSide(side)].players) : null;
}

/** The opponent whom the side is following, if he is on the pitch. */
function markedBy(story: Story, side: Side): string | null {
  const mark = story.all('shape', side).at(-1)?.mark;
  return mark !== undefined && story.sides[otherSide(side)].onPitch.has(mark) ? mark : null;
}

function onTop({ side, lane, player, guard, won, tried }: Duels, story: Story): Sentence | null {
  const reaches = ({ wins, share }: typeof ON_TOP.other): boolean => won >= wins && won >= share * tried;
  const isStar = standoutIn(story, side, player) === 'star';
  const values = { ...story.names({ side, player }), lane, won, tried };
  if (guard !== null && standoutIn(story, otherSide(side), guard) === 'weak') {
    const both = { ...values, guard: story.name(otherSide(side), guard) };
    if (isStar) return reaches(ON_TOP.mismatch) ? say('mismatch', both) : null;
    return reaches(ON_TOP.other) ? say('weakFlank', both) : null;
  }
  return isStar && reaches(ON_TOP.other) ? say(lane === 'centre' ? 'star.centre' : 'star.flank', values) : null;
}

function shackled({ side, player, won, tried }: Duels, story: Story): Sentence | null {
  const struggles = tried - won >= SHACKLED_LOSSES && 2 * won < tried;
  return struggles && markedBy(story, otherSide(side)) === player
    ? say('shackled', story.names({ side, player }))
    : null;
}

/** For a duel that has just been won or lost, with `duels` counting it. */
export function tellDuel(duels: Duels, isWon: boolean, story: Story): Sentence | null {
  const sentence = isWon ? onTop(duels, story) : shackled(duels, story);
  return sentence && story.unlessSaid(sentence, duels.side, APART_MINUTES);
}

/** That `side` follows an opponent, unless it follows nobody who is on the pitch. */
function tellMark(side: Side, story: Story): Sentence | null {
  const player = markedBy(story, side);
  return player === null ? null : say('mark', { ...story.clubs(side), player: story.name(otherSide(side), player) });
}

/** For a substitute whom the other side was waiting for. */
export function tellMarkOn(side: Side, on: string, story: Story): Sentence | null {
  return markedBy(story, otherSide(side)) === on ? tellMark(otherSide(side), story) : null;
}

/** Marking at kick-off is told with the second line-up, when it is known who plays. */
export function tellMarking({ side, mark }: ShapeEvent, before: ShapeEvent | undefined, story: Story): Sentences {
  if (!before) return story.all('shape', otherSide(side)).length > 0 ? SIDES.map((each) => tellMark(each, story)) : [];
  if (mark === before.mark) return [];
  const rivals = otherSide(side);
  const freed = before.mark !== undefined && story.sides[rivals].onPitch.has(before.mark) ? before.mark : null;
  const off = freed === null ? null : say('mark.off', { ...story.clubs(side), player: story.name(rivals, freed) });
  return [tellMark(side, story) ?? off];
}
