import type { CupFixture } from '../../cup/fixture.ts';
import { isPerson } from '../../protocol/bot-id.ts';
import { entryOf, type League, type Pairing, roundsInSeason, withNews } from '../organising/league.ts';
import { IDLE_ROUNDS } from '../organising/limits.ts';
import { handOver, heirOf } from '../organising/members.ts';
import { slotWithNotice, withRoundAt } from './calendar.ts';
import type { WasOff } from './kick-offs.ts';
import { firstSlotAfter, roundGapMs } from './slots.ts';

/** When a round overruns the next one's kick-off on the same night, this is the pause between them. */
const OVERRUN_PAUSE_MS = 60_000;

export interface RoundChange {
  season: number;
  round: number;
  /** The new round's, with no byes. */
  fixtures: readonly CupFixture[];
  now: number;
  wasOff: WasOff;
}

export function pairingsOf(fixtures: readonly CupFixture[]): Pairing[] {
  return fixtures.map(({ slot, home, away }) => ({ slot, home, away: away as string, kickedOff: false }));
}

/** The new round's time. It is always still to come, so that no two rounds are played in one burst. */
function timeOfNextRound(league: League, planned: number, { now, wasOff }: RoundChange): number | null {
  const { settings } = league;
  if (planned <= now) {
    const overran = settings.schedule.type === 'nights' && now - planned < roundGapMs(settings.paceMs);
    return overran && !wasOff(planned) ? now + OVERRUN_PAUSE_MS : firstSlotAfter(settings, planned, now);
  }
  const isFixed = league.break !== null || league.postponed === league.round + 1;
  if (settings.schedule.type !== 'deadline' || isFixed) return planned;
  // People who play ahead of the calendar never have to wait more than two periods for one who then stays away.
  return Math.min(planned, slotWithNotice(league, planned, now) as number);
}

/** An organiser who has stayed away for a season gives way to someone who has not. */
function withActiveOrganiser(league: League, { now }: RoundChange): League {
  const unseen = entryOf(league, league.organiserId ?? undefined)?.roundsUnseen ?? 0;
  const heir = unseen > roundsInSeason(league) ? heirOf(league) : undefined;
  if (!heir?.managerId || heir.roundsUnseen >= IDLE_ROUNDS || !isPerson(heir.managerId)) return league;
  return handOver(league, { by: null, at: now }, heir.managerId);
}

/** Moves the calendar on once a round is over. A league that nobody has opened for a season falls asleep. */
export function openNextRound(before: League, change: RoundChange): League {
  const { season, round, fixtures, now } = change;
  const planned = before.times[before.round + 1];
  const at = planned === null ? null : timeOfNextRound(before, planned, change);
  const roundsUnseen = before.roundsUnseen + 1;
  const opened: League = {
    ...withRoundAt(before, round, at),
    season,
    round,
    pairings: pairingsOf(fixtures),
    roundsUnseen,
    ready: [],
    waitsUntil: null,
    playOut: false,
    postponed: null,
    leavers: season === before.season ? before.leavers : [],
    clubs: before.clubs.map((club) => (club.managerId ? { ...club, roundsUnseen: club.roundsUnseen + 1 } : club)),
  };
  const nobody = { by: null, at: now };
  const wasMissed = planned !== null && at !== null && planned <= now && change.wasOff(planned);
  const league = wasMissed ? withNews(opened, nobody, { type: 'missed', round, to: at }) : opened;
  if (roundsUnseen < roundsInSeason(league)) return withActiveOrganiser(league, change);
  return withNews({ ...league, status: 'asleep' }, nobody, { type: 'slept' });
}
