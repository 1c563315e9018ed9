import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RefusalError } from '../../languages/refusal.ts';
import { applyCommand } from '../organising/commands.ts';
import { START, startedLeague } from '../organising/testing/started-league.ts';
import { shownTimeOf } from './calendar.ts';
import { afterKickOffs, caughtUp, kickOffsDue, nextDueAt } from './kick-offs.ts';
import { openNextRound } from './next-round.ts';
import { proposeTime, sayReady } from './readiness.ts';
import { visited } from './visits.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const DAILY = { type: 'deadline', everyMs: DAY };
const THURSDAYS = { type: 'nights', days: ['thu'], time: '20:00', zone: 'UTC', rounds: 1 };
const ON = () => false;

const command = (league, given, at = START) =>
  applyCommand(league, given, { actor: { by: 'ann', at }, freshCode: 'code' });
const ready = (league, club, at = START) =>
  sayReady(league, club, { round: league.round, ready: true, playOut: false }, at);
const propose = (league, club, at) => proposeTime(league, { by: club, at: START }, club, { round: 0, at });
const dueSlots = (league, now) => kickOffsDue(league, now).map(({ slot }) => slot);
const reasonOf = (act) => {
  try {
    act();
  } catch (error) {
    return error.refusal.reason;
  }
};

function nextRound(league, now) {
  const [season, round] = league.round === 4 ? [league.season + 1, 0] : [league.season, league.round + 1];
  const played = afterKickOffs(league, league.pairings);
  return openNextRound(played, { season, round, fixtures: league.pairings, now, wasOff: ON });
}

describe('under a deadline', () => {
  const league = startedLeague(DAILY, ['ann', 'bob', 'cy']);

  test("the computer's own fixtures kick off with the last of the people's", () => {
    expect(dueSlots(ready(league, 'c1'), START)).toEqual([]);
    const first = ready(league, 'c3');
    expect(dueSlots(first, START)).toEqual([1]);
    const rest = ready(ready(afterKickOffs(first, kickOffsDue(first, START)), 'c1'), 'c2');
    expect(dueSlots(rest, START)).toEqual([0, 2]);
  });

  test('a deadline that the server is off for twice moves to an hour at which it is on', () => {
    const morningOf = (day) => START + day * DAY + 9 * HOUR;
    const once = caughtUp(league, morningOf(1), () => true);
    expect(once.times[0]).toBe(START + 2 * DAY);
    const twice = caughtUp(once, morningOf(2), () => true);
    expect(twice.times.slice(0, 2)).toEqual([morningOf(3) + HOUR, morningOf(4) + HOUR]);
  });

  test('a time counts once both have named it, and lapses if the server was off then', () => {
    const at = START + HOUR;
    const proposed = propose(propose(league, 'c1', at), 'c1', at);
    expect([dueSlots(proposed, at), nextDueAt(proposed, START)]).toEqual([[], START + DAY]);
    const agreed = propose(proposed, 'c2', at);
    expect([dueSlots(agreed, at), nextDueAt(agreed, START)]).toEqual([[0], at]);
    expect(propose(agreed, 'c2', at)).toBe(agreed);
    expect(
      dueSlots(
        caughtUp(agreed, at + 1, () => true),
        at + 1,
      ),
    ).toEqual([]);
    expect(dueSlots(propose(agreed, 'c1', null), at)).toEqual([]);
    expect([START - 1, START + DAY + 1].map((time) => reasonOf(() => propose(league, 'c1', time)))).toEqual([
      'bad-time.past',
      'clash.deadline',
    ]);
  });

  test('playing ahead never puts the next deadline more than two periods away, unless it was postponed', () => {
    const ahead = nextRound(nextRound(nextRound(league, START + 1), START + 2), START + 3);
    expect(ahead.times[3]).toBe(START + 2 * DAY);
    const playing = afterKickOffs(league, league.pairings);
    const postponed = command(playing, { type: 'postpone', round: 1, to: START + 9 * DAY });
    expect(nextRound(postponed, START + 1).times[1]).toBe(START + 9 * DAY);
  });
});

describe('on match nights', () => {
  const league = startedLeague(THURSDAYS, ['ann']);
  const [first, second, third] = league.times;

  test('a postponement moves the later rounds too, once', () => {
    const postpone = { type: 'postpone', round: 0, to: second + DAY };
    const moved = command(league, postpone);
    expect(moved.times.slice(0, 2)).toEqual([second + DAY, third]);
    expect(command(moved, postpone)).toBe(moved);
    const impossible = [{ to: START - 1 }, { to: first - 1 }, { to: START + 400 * DAY }, { round: 2 }, { season: 2 }];
    expect(impossible.map((change) => reasonOf(() => command(league, { ...postpone, ...change })))).toEqual([
      'bad-time.past',
      'clash.earlier',
      'bad-time.far',
      'clash.not-next',
      'clash.not-next',
    ]);
  });

  test('a break ends by itself, and one that is ended in time loses no round', () => {
    const resting = command(league, { type: 'break', until: second + 1 });
    expect([resting.times[0], nextDueAt(resting, START), dueSlots(resting, first)]).toEqual([third, second + 1, []]);
    expect(caughtUp(resting, second + 1, ON)).toMatchObject({ break: null, times: resting.times });
    expect(command(resting, { type: 'resume' }).times).toEqual(league.times);
    const open = command(league, { type: 'break', until: null });
    expect([shownTimeOf(open, 0), nextDueAt(open, START)]).toEqual([null, null]);
    expect(command(open, { type: 'resume' }, first + 1).times[0]).toBe(second);
  });

  test('a round that overruns delays the next of that night, and a new season waits for a new night', () => {
    const busy = startedLeague({ ...THURSDAYS, rounds: 3 }, ['ann']);
    expect(nextRound(busy, busy.times[1] + 1000).times[1]).toBe(busy.times[1] + 61_000);
    expect(busy.times[5]).toBe(third);
  });
});

test('whatever people do, a league that is not due has its next step in the future, and rounds stay in order', () => {
  const club = fc.constantFrom('c1', 'c2', 'c3');
  const ahead = fc.integer({ min: 1, max: 20 * DAY });
  const schedule = fc.constantFrom(DAILY, THURSDAYS, { ...THURSDAYS, rounds: 3 }, { type: 'ready' });
  const action = fc.oneof(
    club.map((id) => (league, now) => ready(league, id, now)),
    fc.tuple(club, ahead).map(
      ([id, ms]) =>
        (league, now) =>
          proposeTime(league, { by: id, at: now }, id, { round: league.round, at: now + ms }),
    ),
    ahead.map((ms) => (league, now) => command(league, { type: 'postpone', round: league.round, to: now + ms }, now)),
    fc.option(ahead).map((ms) => (league, now) => command(league, { type: 'break', until: ms && now + ms }, now)),
    fc.constant((league, now) => command(league, { type: 'resume' }, now)),
    fc.constant((league, now) => command(league, { type: 'remove', managerId: 'bob' }, now)),
    schedule.map((next) => (league, now) => command(league, { type: 'schedule', schedule: next }, now)),
    fc.constant((league, now) => (league.pairings.every((each) => each.kickedOff) ? nextRound(league, now) : league)),
  );
  const steps = fc.array(fc.tuple(action, fc.integer({ min: 0, max: 5 * DAY }), fc.boolean()), {
    minLength: 20,
    maxLength: 40,
  });
  fc.assert(
    fc.property(schedule, steps, (first, taken) => {
      let league = startedLeague(first, ['ann', 'bob', 'cy']);
      let now = START;
      for (const [act, waitMs, off] of taken) {
        try {
          league = act(visited(league, 'ann', now), now);
        } catch (error) {
          if (!(error instanceof RefusalError)) throw error;
        }
        now += waitMs;
        league = caughtUp(league, now, () => off);
        const due = kickOffsDue(league, now);
        if (due.length > 0) league = afterKickOffs(league, due);
        expect(nextDueAt(league, now) ?? Infinity).toBeGreaterThan(now);
        const coming = league.times.slice(league.round + 1);
        const waits = league.settings.schedule.type === 'ready';
        expect(coming.every((at, index) => (waits ? at === null : at > (coming[index - 1] ?? 0)))).toBe(true);
        expect(league.times).toHaveLength(6);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
