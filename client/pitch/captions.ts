import { type Card, type MatchEvent, momentOf, type Outcome } from '../../shared/engine/events.ts';
import { indexOfSide, otherSide, type Side } from '../../shared/engine/sides.ts';
import { formatTime } from '../../shared/view/clock.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { clamp } from './ground.ts';
import { matchSecondsPerRealSecond } from './timing.ts';

/** Names what has just happened on the pitch. Goals have a banner of their own. */
export interface Caption {
  seq: number;
  side: Side;
  title: string;
  detail: string;
  mark: Card | 'injury' | 'substitution' | null;
  /** A weightier caption is not pushed aside by a later, lighter one. */
  weight: number;
}

export interface GoalBanner {
  seq: number;
  /** The side that it counts for. */
  side: Side;
  scorer: string;
  detail: string;
}

const SHOWN_REAL_S = 2.6;
const GOAL_SHOWN_REAL_S = 3.4;
/** In match seconds. At real time there is no hurry. */
const SHORTEST_S = 6;
const LONGEST_S = 120;
const OUTCOMES: Record<Exclude<Outcome, 'goal'>, string> = {
  saved: 'Saved',
  blocked: 'Blocked',
  missed: 'Off target',
  woodwork: 'Woodwork',
};

function nameIn(record: MatchRecord, side: Side, id: string): string {
  return record.teams[indexOfSide(side)].players.find((player) => player.id === id)?.name ?? '';
}

function captionOf(event: MatchEvent, record: MatchRecord): Caption | null {
  if (!('player' in event)) return null;
  const team = record.teams[indexOfSide(event.side)];
  const nameOf = (id: string): string => nameIn(record, event.side, id);
  const say = (title: string, weight: number, more: Partial<Caption> = {}): Caption => {
    return { seq: event.seq, side: event.side, title, detail: nameOf(event.player), mark: null, weight, ...more };
  };
  switch (event.type) {
    case 'shot':
      if (event.outcome === 'goal') return null;
      if (event.kind === 'penalty') return say(event.outcome === 'saved' ? 'Penalty saved' : 'Penalty missed', 3);
      return say(OUTCOMES[event.outcome], event.outcome === 'woodwork' ? 2 : 1);
    case 'corner':
      return say('Corner', 1, { detail: team.name });
    case 'penalty-won':
      return say('Penalty', 3, { detail: team.name });
    case 'offside':
      return say('Offside', 1);
    case 'foul':
      return say('Foul', 0);
    case 'card':
      return event.card === 'yellow'
        ? say('Booked', 2, { mark: event.card })
        : say('Sent off', 4, { mark: event.card });
    case 'injury':
      return say('Injury', 3, { mark: 'injury' });
    case 'substitution':
      return say('Substitution', 3, {
        mark: 'substitution',
        detail: `${nameOf(event.on)} for ${nameOf(event.player)}`,
      });
    case 'shootout-kick':
      return say(event.scored ? 'Scored' : 'No goal', 4);
    default:
      return null;
  }
}

/** The events of the last few real seconds, back to the last whistle. */
function recentEvents(record: MatchRecord, moment: number, paceMs: number, realSeconds: number): MatchEvent[] {
  const since = moment - clamp(realSeconds * matchSecondsPerRealSecond(paceMs), SHORTEST_S, LONGEST_S);
  const recent = record.events.filter((event) => momentOf(event) > since && momentOf(event) <= moment);
  return recent.slice(recent.findLastIndex(({ type }) => type === 'break' || type === 'full-time') + 1);
}

export function captionAt(record: MatchRecord, moment: number, paceMs: number): Caption | null {
  let shown: Caption | null = null;
  for (const event of recentEvents(record, moment, paceMs, SHOWN_REAL_S)) {
    const caption = captionOf(event, record);
    if (caption && caption.weight >= (shown?.weight ?? 0)) shown = caption;
  }
  return shown;
}

export function goalAt(record: MatchRecord, moment: number, paceMs: number): GoalBanner | null {
  for (const event of recentEvents(record, moment, paceMs, GOAL_SHOWN_REAL_S).reverse()) {
    if (event.type !== 'own-goal' && !(event.type === 'shot' && event.outcome === 'goal')) continue;
    const goal = { seq: event.seq, side: event.side, scorer: nameIn(record, event.side, event.player) };
    const minute = `${formatTime(event)}’`;
    if (event.type !== 'shot') return { ...goal, side: otherSide(event.side), detail: `${minute} · own goal` };
    if (event.kind === 'penalty') return { ...goal, detail: `${minute} · penalty` };
    return {
      ...goal,
      detail: event.assist ? `${minute} · made by ${nameIn(record, event.side, event.assist)}` : minute,
    };
  }
  return null;
}

/** What the picture shows, for those who cannot see it. */
export function describePitch(record: MatchRecord, moment: number): string {
  const shapes = record.teams.map((team, index) => {
    const shape = record.events.findLast(
      (event) => event.type === 'shape' && indexOfSide(event.side) === index && momentOf(event) <= moment,
    );
    if (shape?.type !== 'shape') return '';
    return `${team.name} play ${shape.withBall.formation} with the ball and ${shape.withoutBall.formation} without it.`;
  });
  if (shapes.includes('')) return 'The pitch, before kick-off.';
  return `The match from above. ${shapes.join(' ')} The commentary tells the play.`;
}
