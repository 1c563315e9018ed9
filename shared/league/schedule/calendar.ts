import { DAY_MS } from '../../durations.ts';
import { refuse } from '../../languages/refusal.ts';
import type { Schedule } from '../../protocol/league-schedule.ts';
import { type Actor, checkUnderWay, type League, roundsInSeason, withNews } from '../organising/league.ts';
import { MAX_DAYS_AHEAD } from '../organising/limits.ts';
import { firstSlotAfter, roundGapMs, slotsAfter } from './slots.ts';

/** The first round that still has a fixture to kick off. After the season's last, it is the number of rounds. */
function nextRoundOf({ round, pairings }: League): number {
  return pairings.some(({ kickedOff }) => !kickedOff) ? round : round + 1;
}

/** Puts the round `from` at this time, and the later ones on the slots that follow. */
export function withRoundAt(league: League, from: number, at: number | null): League {
  const { settings } = league;
  const later = roundsInSeason(league) - from;
  const times = [...league.times.slice(0, from), at, ...slotsAfter(settings, at ?? 0, later)];
  const last = times.at(-2);
  if (settings.schedule.type === 'nights' && later > 0 && last) {
    // A new season never begins on the night on which the old one ends.
    const nightMs = (settings.schedule.rounds - 1) * roundGapMs(settings.paceMs);
    [times[times.length - 1]] = slotsAfter(settings, last + nightMs, 1);
  }
  return { ...league, times };
}

export function withFirstCalendar(league: League, rounds: number, now: number): League {
  return withRoundAt({ ...league, times: Array(rounds + 1).fill(null) }, 0, slotsAfter(league.settings, now, 1)[0]);
}

/** The first slot that people have fair notice of from `now`: under a deadline, a whole period's. */
export function slotWithNotice({ settings }: League, known: number, now: number): number | null {
  const { schedule } = settings;
  return firstSlotAfter(settings, known, schedule.type === 'deadline' ? now + schedule.everyMs - 1 : now);
}

/** The next round keeps `wasAt` if that is later than `from`. */
export function withPlayFrom(league: League, wasAt: number | null, from: number): League {
  const at = wasAt === null || wasAt > from ? wasAt : slotWithNotice(league, wasAt, from);
  return withRoundAt(league, nextRoundOf(league), at);
}

function withoutProposals(league: League): League {
  return { ...league, pairings: league.pairings.map(({ proposal, ...pairing }) => pairing) };
}

export function checkIsAhead(time: number, now: number): void {
  if (time <= now) throw refuse('bad-time.past');
  if (time > now + MAX_DAYS_AHEAD * DAY_MS) throw refuse('bad-time.far', { days: MAX_DAYS_AHEAD });
}

export function postpone(league: League, actor: Actor, wanted: { season?: number; round: number; to: number }): League {
  const { season = league.season, round, to } = wanted;
  checkUnderWay(league);
  if (league.settings.schedule.type === 'ready') throw refuse('wrong-schedule.postpone');
  if (season === league.season && league.times[round] === to) return league;
  checkIsAhead(to, actor.at);
  if (season !== league.season || round !== nextRoundOf(league)) throw refuse('clash.not-next');
  if (league.break) throw refuse('clash.break');
  if (to < (league.times[round] as number)) throw refuse('clash.earlier');
  return withNews({ ...withRoundAt(league, round, to), postponed: round }, actor, { type: 'postponed', round, to });
}

/** Matches under way are finished. Nothing else kicks off until the break is over. */
export function takeBreak(league: League, actor: Actor, until: number | null): League {
  checkUnderWay(league);
  if (league.break?.until === until) return league;
  if (until !== null) checkIsAhead(until, actor.at);
  const wasAt = league.break ? league.break.wasAt : league.times[nextRoundOf(league)];
  const resting = {
    ...withoutProposals(withPlayFrom(league, wasAt, until ?? actor.at)),
    break: { until, wasAt, organiserSeenAt: actor.at },
  };
  return withNews(resting, actor, { type: 'break', until });
}

/** Nobody has been keeping the others waiting during a break, so that wait is counted afresh. */
export function endBreak(league: League, actor: Actor): League {
  if (!league.break) return league;
  const from = Math.min(actor.at, league.break.until ?? actor.at);
  const resumed = { ...withPlayFrom(league, league.break.wasAt, from), break: null, waitsUntil: null };
  return withNews(resumed, actor, { type: 'resumed' });
}

/** What people said under the old schedule meant something else, so it is forgotten. */
export function reschedule(league: League, actor: Actor, schedule: Schedule): League {
  const settings = { ...league.settings, schedule };
  const changed = withNews({ ...league, settings }, actor, { type: 'rescheduled', schedule });
  if (league.times.length === 0) return changed;
  const [wasAt] = slotsAfter(settings, actor.at, 1);
  const timed = withPlayFrom(withoutProposals(changed), wasAt, league.break?.until ?? actor.at);
  return { ...timed, break: league.break && { ...league.break, wasAt }, postponed: null, ready: [], waitsUntil: null };
}

/** For a new pace, which changes the gap between the rounds of one night. */
export function respace(league: League): League {
  const next = nextRoundOf(league);
  return league.times.length === 0 ? league : withRoundAt(league, next, league.times[next]);
}

/** As people are told it: a break with no end, sleep and closing leave the coming rounds with no time. */
export function shownTimeOf(league: League, round: number): number | null {
  const isOpenEnded = league.status !== 'running' || league.break?.until === null;
  return isOpenEnded && round >= nextRoundOf(league) ? null : (league.times[round] ?? null);
}
