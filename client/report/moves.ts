import type { MatchEvent, MatchTime } from '../../shared/engine/events.ts';
import type { Notice } from '../../shared/engine/notices.ts';
import { otherSide, type Side } from '../../shared/engine/sides.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { scoringSide } from '../../shared/view/score.ts';
import { playerName } from '../broadcast/incidents.ts';
import { timeAxisOf } from '../broadcast/time-axis.ts';
import type { Bench } from '../connection/index.ts';
import { describeChange } from '../tactics/wording.ts';

/** A stretch of play, from the side of whoever made the move. Pairs are for, then against. */
export interface Spell {
  shots: number[];
  xg: number[];
  goals: number[];
}

export interface Move {
  tick: number;
  time: MatchTime;
  side: Side;
  /** Null for what anyone in the ground could see. */
  by: Notice['by'] | null;
  changes: string[];
  /** Equal spells either side of the move; null when there was too little play to compare. */
  effect: { minutes: number; before: Spell; after: Spell } | null;
}

const LONGEST_SPELL = 15;
const SHORTEST_SPELL = 5;

function spellOf(events: MatchEvent[], side: Side, fromTick: number, minutes: number): Spell {
  const within = events.filter(({ tick }) => tick >= fromTick && tick < fromTick + minutes);
  const sides = [side, otherSide(side)];
  const shots = sides.map((by) =>
    within.flatMap((event) => (event.type === 'shot' && event.side === by ? event.xg : [])),
  );
  return {
    shots: shots.map((chances) => chances.length),
    xg: shots.map((chances) => chances.reduce((sum, xg) => sum + xg, 0)),
    goals: sides.map((by) => within.filter((event) => scoringSide(event) === by).length),
  };
}

type Deed = Omit<Move, 'effect'>;

function publicDeeds(record: MatchRecord): Deed[] {
  const formations = new Map<Side, string>();
  return record.events.flatMap((event) => {
    if (!('side' in event)) return [];
    const { tick, side } = event;
    const deed = (change: string): Deed[] => [{ tick, time: event, side, by: null, changes: [change] }];
    if (event.type === 'substitution') {
      return deed(`${playerName(record, side, event.on)} on for ${playerName(record, side, event.player)}`);
    }
    if (event.type !== 'shape') return [];
    const { withBall, withoutBall } = event;
    const shapes =
      withBall.formation +
      (withBall.formation === withoutBall.formation ? '' : `, defending in ${withoutBall.formation}`);
    const was = formations.get(side) ?? shapes;
    formations.set(side, shapes);
    return was === shapes ? [] : deed(`Switched to ${shapes}`);
  });
}

function privateDeeds({ notices, side, squad }: Pick<Bench, 'notices' | 'side' | 'squad'>): Deed[] {
  return notices
    .filter(({ cancelled, tick, command }) => !cancelled && tick > 0 && command.type !== 'concede')
    .map((notice) => ({
      tick: notice.tick,
      time: notice,
      side,
      by: notice.by,
      changes: describeChange(notice.command, squad),
    }));
}

/** Every tactical move that this viewer may know of. A manager's own come from the bench, with their private detail. */
export function movesOf(record: MatchRecord, bench: Pick<Bench, 'notices' | 'side' | 'squad'> | null): Move[] {
  const deeds = [
    ...publicDeeds(record).filter((deed) => deed.side !== bench?.side),
    ...(bench ? privateDeeds(bench) : []),
  ];
  const together = new Map<string, Deed>();
  for (const deed of deeds) {
    const key = `${deed.tick} ${deed.side}`;
    together.set(key, { ...deed, changes: [...(together.get(key)?.changes ?? []), ...deed.changes] });
  }
  const played = Math.floor(timeAxisOf(record).played);
  return [...together.values()]
    .sort((a, b) => a.tick - b.tick)
    .map((deed) => {
      const minutes = Math.min(LONGEST_SPELL, deed.tick, played - deed.tick);
      const spellFrom = (tick: number): Spell => spellOf(record.events, deed.side, tick, minutes);
      const effect = { minutes, before: spellFrom(deed.tick - minutes), after: spellFrom(deed.tick) };
      return { ...deed, effect: minutes < SHORTEST_SPELL ? null : effect };
    });
}
