import { type MatchEvent, momentOf, TICK_SECONDS } from '../engine/events.ts';
import { indexOfSide, otherSide, type Pair, type Side } from '../engine/sides.ts';
import { momentOfPacked, type Touch, unpackTouch } from '../engine/touches.ts';
import { ELEVEN } from '../tactics/formations.ts';
import type { MatchRecord } from '../view/record.ts';
import type { Cue, PeriodScript, Place } from './cues.ts';
import { STEP_S } from './numbers.ts';
import { NO_SHEET, placeOf, sheetAfter, type TeamSheet } from './team-sheet.ts';

/** The first attack of a minute starts at its second 1, unless it waits for a restart. */
export function nextMinuteAfter(moment: number): number {
  return (Math.floor(moment / TICK_SECONDS) + 1) * TICK_SECONDS + 1;
}

/** About how long the engine gives an attack whose touches are `gap` apart: a minute may have one attack or four. */
function spanOf(gap: number): number {
  return gap > 7 ? TICK_SECONDS : gap > 4 ? TICK_SECONDS / 2 - 1 : 5 * gap - 1;
}

/** Reads a record into cues, period by period. A record holds all of a second or none, so a cue may use its whole second. */
export class Script {
  readonly periods: PeriodScript[] = [];
  private sheets: Pair<TeamSheet> = [NO_SHEET, NO_SHEET];
  private eventsRead = 0;
  private touchesRead = 0;
  /** The latest touch of the attack, other than the one that ends it. */
  private last: Touch | null = null;
  private attackFrom = 0;
  private idleUntil = 0;

  /** Whether a record holds all that has been read. */
  leadsTo({ events, sequences }: MatchRecord): boolean {
    return events.length >= this.eventsRead && sequences.length >= this.touchesRead;
  }

  /** The moment of the first thing in a record that has not been read. */
  firstUnread({ events, sequences }: MatchRecord): number {
    const event = events.at(this.eventsRead);
    const touch = sequences.at(this.touchesRead);
    const never = Number.POSITIVE_INFINITY;
    return Math.min(event ? momentOf(event) : never, touch === undefined ? never : momentOfPacked(touch));
  }

  read(record: MatchRecord): void {
    const { events, sequences } = record;
    const touchesUpTo = (moment: number): void => {
      while (this.touchesRead < sequences.length && momentOfPacked(sequences[this.touchesRead]) <= moment)
        this.readTouch(unpackTouch(sequences[this.touchesRead++]));
    };
    while (this.eventsRead < events.length) {
      const event = events[this.eventsRead++];
      touchesUpTo(momentOf(event));
      this.readEvent(event);
      if ('side' in event) this.changeSheet(record, event);
    }
    touchesUpTo(Number.POSITIVE_INFINITY);
  }

  private get period(): PeriodScript {
    return this.periods[this.periods.length - 1];
  }

  private place(side: Side, player: string | number): Place {
    const sheet = this.sheets[indexOfSide(side)];
    const place =
      typeof player === 'string' ? placeOf(sheet, player) : sheet.places.findIndex(({ index }) => index === player);
    return indexOfSide(side) * ELEVEN + place;
  }

  /** The engine shares a minute between its attacks, and the gap between an attack's touches tells its share. */
  private keepTime({ moment, stage }: Pick<Touch, 'moment' | 'stage'>): void {
    if (stage === 'won') this.attackFrom = moment;
    else if (this.last?.stage === 'won' || this.last?.stage === 'set-piece') {
      const gap = moment - this.last.moment;
      const from = this.last.stage === 'won' ? this.attackFrom : this.last.moment - gap;
      const next = nextMinuteAfter(moment);
      const spanEnd = from + spanOf(gap);
      this.idleUntil = spanEnd > next - 8 ? next : spanEnd;
    }
  }

  private readTouch(touch: Touch): void {
    const { moment, stage, side } = touch;
    const { cues } = this.period;
    if (stage !== 'set-piece') this.keepTime(touch);
    if (stage === 'lost') {
      const player = this.place(otherSide(side), touch.player);
      cues.push({ kind: 'stop', moment, player, touch, after: this.last?.stage ?? 'won', idleUntil: this.idleUntil });
      return;
    }
    const kind = stage === 'chance' || stage === 'set-piece' ? stage : 'touch';
    cues.push({ kind, moment, player: this.place(side, touch.player), touch });
    this.last = touch;
  }

  private readEvent(event: MatchEvent): void {
    const moment = momentOf(event);
    if (event.type === 'period-start') {
      const changes = [{ moment, sheets: this.sheets }];
      this.periods.push({ period: event.period, start: moment, end: Number.POSITIVE_INFINITY, cues: [], changes });
    } else if (event.type === 'break' || event.type === 'full-time') this.period.end = moment;
    else if ('player' in event) {
      const cue = this.cueOf(event, moment, this.place(event.side, event.player));
      if (cue) this.period.cues.push(cue);
    }
  }

  /** An event in the same second as a touch says what that touch really was, and amends or replaces its cue. */
  private cueOf(event: Extract<MatchEvent, { player: string }>, moment: number, player: Place): Cue | null {
    const { cues, start } = this.period;
    const latest = cues.at(-1);
    const same = latest?.moment === moment ? latest : null;
    switch (event.type) {
      case 'shot': {
        const direct = this.last?.stage === 'set-piece';
        if (direct) this.keepTime({ moment: moment - 1, stage: 'chance' });
        const assist = event.assist === undefined ? null : this.place(event.side, event.assist);
        return { kind: 'shot', moment, player, shot: event, assist, direct, idleUntil: this.idleUntil };
      }
      case 'foul': {
        if (same?.kind !== 'stop' || !this.last) return null;
        const { side, stage } = this.last;
        const byAttacker = event.side === side;
        cues.pop();
        const victim = byAttacker ? same.player : this.place(side, this.last.player);
        const award = stage === 'advanced' && !byAttacker ? 'set-piece' : 'free-kick';
        return {
          kind: 'foul',
          moment,
          player,
          victim,
          byAttacker,
          endsMinute: false,
          award,
          idleUntil: same.idleUntil,
        };
      }
      case 'penalty-won':
        if (same?.kind === 'foul') same.award = 'penalty';
        return null;
      case 'offside':
        if (same?.kind === 'touch') same.kind = 'offside';
        return null;
      case 'card':
      case 'injury':
        if (same?.kind !== 'foul') return event.type === 'injury' ? { kind: 'departure', moment, player } : null;
        if (event.type !== 'card' || event.card !== 'yellow')
          Object.assign(same, { endsMinute: true, idleUntil: nextMinuteAfter(moment) });
        return null;
      case 'substitution':
        return moment > start ? { kind: 'departure', moment, player } : null;
      case 'shootout-kick':
        return { kind: event.type, moment, player, scored: event.scored };
      default:
        return { kind: event.type, moment, player };
    }
  }

  private changeSheet({ teams }: MatchRecord, event: Extract<MatchEvent, { side: Side }>): void {
    const side = indexOfSide(event.side);
    const sheet = sheetAfter(this.sheets[side], teams[side], event);
    if (sheet === this.sheets[side]) return;
    this.sheets = side === 0 ? [sheet, this.sheets[1]] : [this.sheets[0], sheet];
    // A player is still there at the moment of the foul that ends his match.
    const leaves = event.type === 'card' || event.type === 'injury';
    const moment = momentOf(event) + (leaves ? STEP_S : 0);
    const { changes } = this.period;
    if (changes[changes.length - 1].moment === moment) changes.pop();
    changes.push({ moment, sheets: this.sheets });
  }
}
