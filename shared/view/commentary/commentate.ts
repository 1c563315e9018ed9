import type { MatchEvent } from '../../engine/events.ts';
import { currentLanguage, type Language } from '../../languages/language.ts';
import type { ListedTeam } from '../record.ts';
import { type Line, type LineWriter, lineWriter } from './lines.ts';
import { wordSentence } from './sentence.ts';
import type { Known } from './story.ts';

const told = new WeakMap<Known, { size: number; lines: Line[] }>();

interface Progress {
  write: LineWriter;
  programme: string;
  events: readonly MatchEvent[];
  sequences: readonly number[];
}

/** How far each match has been told, by its first event. */
const progress = new WeakMap<MatchEvent, Progress>();

function startsWith<T>(whole: readonly T[], start: readonly T[]): boolean {
  return start.every((item, index) => item === whole[index]);
}

/** A report's teams also hold figures, which change with the play and which the commentary never reads. */
function listed({ name, players }: ListedTeam): unknown[] {
  return [name, players.map((one) => [one.name, one.number, one.positions, one.ability, one.startingFitness])];
}

/** A live page asks at every touch of the ball, so a record that continues the last one costs only its new lines. */
function linesOf(known: Known): Line[] {
  const { teams, knockout, firstLeg, lastMeeting, events, sequences = [] } = known;
  if (events.length === 0) return [];
  const programme = JSON.stringify([teams.map(listed), knockout, firstLeg, lastMeeting, known.sequences === undefined]);
  const last = progress.get(events[0]);
  const continues =
    last?.programme === programme && startsWith(events, last.events) && startsWith(sequences, last.sequences);
  const write = continues ? last.write : lineWriter(known);
  progress.set(events[0], { write, programme, events: [...events], sequences: [...sequences] });
  return write(known);
}

/** Worked out once for a record, or again if it has grown: `wholeRecord` shares the lists of a match in play. */
export function commentaryOf(known: Known): readonly Line[] {
  const size = known.events.length + (known.sequences?.length ?? 0);
  const kept = told.get(known);
  if (kept?.size === size) return kept.lines;
  const lines = linesOf(known);
  told.set(known, { size, lines });
  return lines;
}

export function wordLine({ sentences }: Line, language: Language = currentLanguage()): string {
  return sentences.map((sentence) => wordSentence(sentence, language)).join(' ');
}

/** The line for one of a record's events. Null for one that is not worth a line, such as a routine foul. */
export function commentate(event: MatchEvent, known: Known): string | null {
  const line = commentaryOf(known).find((each) => each.event?.seq === event.seq);
  return line ? wordLine(line) : null;
}
