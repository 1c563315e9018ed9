import { beforeAll, describe, expect, test } from 'vitest';
import { sightingOf } from '../engine/computer/sighting.ts';
import { deskOf, foreseeMatch, judge } from '../engine/foresight.ts';
import { startMatch } from '../engine/match.ts';
import { leadOf } from '../engine/state.ts';
import { playMinute } from '../engine/step.ts';
import {
  befall,
  brutal,
  desk,
  give,
  matchAt,
  playUntil,
  setupOf,
  teamNumber,
  tuning,
} from '../engine/testing/matches.ts';
import { addCatalog } from '../languages/catalogs.ts';
import spanishAdvice from '../languages/es/advice.ts';
import spanishLevers from '../languages/es/levers.ts';
import { NEUTRAL_LEVERS } from '../tactics/levers.ts';
import { PRESETS } from '../tactics/presets.ts';
import { stationsOf } from '../tactics/stations.ts';
import { headCount } from '../tactics/zones.ts';
import { wholeRecord } from '../view/programme.ts';
import { recordAt } from '../view/record.ts';
import { reportOf } from '../view/report.ts';
import { scoringSide } from '../view/score.ts';
import { adviceFor } from './advice.ts';
import { STATION_RULES } from './assistant/shape-advice.ts';
import { planFor } from './pick-plan.ts';

const playing = (number, levers, more = {}) => ({
  plan: { ...teamNumber(number).plan, levers: { ...NEUTRAL_LEVERS, ...levers }, ...more },
});
const advise = (match, language = undefined) =>
  adviceFor(reportOf(wholeRecord(match)), 'home', desk(match), match.setup.teams[0].players, language);

/** A match in which the home manager does all that he is told, the moment he is told. Returns what he was told. */
function follow(seed) {
  const team = (number, preset, control) => ({
    ...teamNumber(number),
    plan: planFor(teamNumber(number), PRESETS[preset % PRESETS.length], tuning),
    control,
  });
  const opponent = ['manager', 'normal', 'hard'][Math.floor(seed / 2) % 3];
  const teams = [team(seed, seed, 'manager'), team(seed + 1, Math.floor(seed / 6) + seed, opponent)];
  const match = startMatch(setupOf({ teams, knockout: seed % 2 === 0 }), `${seed}`, seed % 5 === 0 ? brutal : tuning);
  const told = [];
  while (match.phase !== 'over') {
    const report = reportOf(wholeRecord(match));
    const seen = foreseeMatch(match, 'home', report.moment, []);
    const [advice] = adviceFor(report, 'home', deskOf(seen), teams[0].players);
    const command = advice && { type: 'change', ...advice.change };
    if (advice) {
      const after = deskOf(foreseeMatch(match, 'home', report.moment, [command]));
      told.push({
        ...advice,
        where: `seed ${seed}, tick ${match.tick}: ${advice.observation} ${advice.action}`,
        refusal: judge(seen, command),
        next: adviceFor(report, 'home', after, teams[0].players),
        isForced: /^(substitute|close-ranks)/.test(advice.id),
        before: deskOf(seen),
        theirShapes: sightingOf(report.events, 'away', match.tick),
        tick: match.tick,
        minute: report.clock.minute,
        lead: leadOf(match, match.teams[0]),
        goals: report.events.filter(scoringSide).length,
        opponent,
      });
    }
    playMinute(match, command ? [{ tick: match.tick, side: 'home', id: 'advice', command }] : []);
  }
  return told;
}

describe('over many matches in which his advice is followed, the assistant', () => {
  let matches = [];
  beforeAll(() => {
    matches = Array.from({ length: 60 }, (_, seed) => follow(seed));
  }, 120_000);

  /** The advice that breaks a rule, of that which the rule is about. There must be some of the latter. */
  function breaking(cases, holds) {
    expect(cases.length).toBeGreaterThan(5);
    return cases.filter((each) => !holds(each)).map(({ where }) => where);
  }
  const all = () => matches.flat();
  const movesOf = (told) =>
    told.flatMap((advice) =>
      Object.entries(advice.change.levers ?? {}).map(([lever, to]) => ({
        ...advice,
        lever,
        steps: to - advice.before.plan.levers[lever],
      })),
    );
  const withLast = (list, isAlike = () => true) =>
    list.flatMap((each, at) => {
      const last = list.slice(0, at).findLast((other) => isAlike(each, other));
      return last ? { ...each, last } : [];
    });

  test('asks only for legal changes', () => {
    expect(breaking(all(), ({ refusal }) => refusal === null)).toEqual([]);
  });

  test('has nothing to add to a piece of advice, unless a player has been lost', () => {
    const unforced = all().filter(({ isForced }) => !isForced);
    expect(breaking(unforced, ({ next }) => next.length === 0)).toEqual([]);
  });

  test('leaves five minutes between two pieces, unless there is a goal or a player is lost', () => {
    const pairs = matches.flatMap((told) => withLast(told.filter(({ isForced }) => !isForced)));
    expect(breaking(pairs, ({ tick, goals, last }) => tick - last.tick >= 5 || goals > last.goals)).toEqual([]);
  });

  test('leaves a lever alone for twenty minutes, and never turns it back against a side that has not changed', () => {
    const again = matches.flatMap((told) =>
      withLast(
        movesOf(told).filter(({ lever }) => lever !== 'mentality'),
        (one, other) => one.lever === other.lever,
      ),
    );
    const holds = ({ tick, steps, opponent, last }) =>
      tick - last.tick >= 20 && (opponent !== 'manager' || steps * last.steps > 0);
    expect(breaking(again, holds)).toEqual([]);
  });

  test('turns the mentality back only after a goal', () => {
    const again = matches.flatMap((told) => withLast(movesOf(told).filter(({ lever }) => lever === 'mentality')));
    expect(breaking(again, ({ steps, goals, last }) => steps * last.steps > 0 || goals > last.goals)).toEqual([]);
  });

  test('moves two levers at most, by two steps at most, unless it is for the score', () => {
    const moves = movesOf(all()).filter(({ lever }) => lever !== 'mentality');
    const holds = ({ steps, change }) => Math.abs(steps) <= 2 && Object.keys(change.levers).length <= 2;
    expect(breaking(moves, holds)).toEqual([]);
  });

  test('takes no more risk with a lead in the second half, or with a lead and ten men', () => {
    const holding = all().filter(
      ({ lead, minute, before, isForced }) => !isForced && lead > 0 && (minute > 45 || before.sentOff.length > 0),
    );
    const holds = (advice) =>
      !advice.change.withBall &&
      movesOf([advice]).every(({ lever, steps }) => ['mentality', 'line', 'press'].includes(lever) && steps < 0);
    expect(breaking(holding, holds)).toEqual([]);
  });

  test('sits no further back when behind in the second half', () => {
    const moves = movesOf(all().filter(({ lead, minute }) => lead < 0 && minute > 45));
    const holds = ({ lever, steps }) => steps > 0 || lever === 'directness' || lever === 'width';
    expect(breaking(moves, holds)).toEqual([]);
  });

  test('speaks only of the score and of players in the last quarter of an hour', () => {
    const late = all().filter(({ minute, isForced }) => minute >= 75 && !isForced);
    expect(breaking(late, ({ change }) => change.substitutions || 'mentality' in change.levers)).toEqual([]);
  });

  test('says that midfield is outnumbered only when it is, and then adds to it', () => {
    const said = all().filter(
      ({ observation, opponent }) => /outnumber.* in midfield/.test(observation) && opponent === 'manager',
    );
    const holds = ({ change, before: { plan }, theirShapes }) => {
      const spare = (shapes) => {
        const ours = stationsOf(change.withBall ? 'withBall' : 'withoutBall', shapes, plan.levers);
        const { attackers, defenders } = change.withBall
          ? headCount(ours, theirShapes.withoutBall.stations)[4]
          : headCount(theirShapes.withBall.stations, ours)[4];
        return change.withBall ? attackers - defenders : defenders - attackers;
      };
      const now = spare(change.withBall ? plan.withBall : plan.withoutBall);
      return now < 0 && spare(change.withBall ?? change.withoutBall) > now;
    };
    expect(said.length).toBeGreaterThan(0);
    expect(said.filter((advice) => !holds(advice)).map(({ where }) => where)).toEqual([]);
  });
});

const pressed = () => matchAt(18, { home: playing(0, { directness: -2 }), away: playing(1, { press: 2, line: 2 }) });
const onPassing = (advice) => advice.find(({ change }) => change.levers?.directness === 0);

test('the assistant points out a high press, in English unless another language is asked for', () => {
  addCatalog('es', 'advice', spanishAdvice);
  addCatalog('es', 'levers', spanishLevers);
  expect(onPassing(advise(pressed())).action).toContain('passing to “Mixed”');
  expect(onPassing(advise(pressed(), 'es')).action).toContain('pases en «Mixtos»');
});

test('a side that is behind at half-time always gets an idea', () => {
  const halves = Array.from({ length: 60 }, (_, seed) =>
    playUntil(matchAt(0, { home: playing(0, {}), away: playing(1, {}) }, `${seed}`), ({ phase }) => phase === 'break'),
  );
  const behind = halves.filter(({ teams }) => teams[0].goals < teams[1].goals);
  expect(behind.length).toBeGreaterThan(3);
  for (const match of behind) expect(advise(match)).not.toEqual([]);
});

test('with ten men and a lead in added time, the only advice is to shut up shop', () => {
  const terms = { home: playing(0, {}), away: playing(1, { line: -2 }), knockout: true, firstLeg: [9, 0] };
  const match = matchAt(30, terms);
  befall(match, 'red', 10);
  playUntil(match, ({ minute, added }) => minute === 90 && added === 1);
  expect(advise(match).map(({ change }) => change)).toEqual([{ levers: { mentality: -2 } }]);
});

test('the assistant leaves the score to a standing order, and lets the manager’s own change settle', () => {
  const orders = [{ when: { fromMinute: 85, score: 'trailing' }, make: { levers: { mentality: 2 } } }];
  const behind = (more) => matchAt(80, { home: playing(0, {}, more), knockout: true, firstLeg: [0, 9] });
  const onScore = (match) => advise(match).filter(({ id }) => id.startsWith('mentality'));
  expect(onScore(behind({ orders }))).toEqual([]);
  const match = behind({});
  expect(onScore(match)).toHaveLength(1);
  give(match, 'home', { type: 'instruct', levers: { line: 1 } });
  const changedAt = (match.tick - 1) * 60;
  const report = reportOf(recordAt(wholeRecord(match), changedAt));
  expect(adviceFor(report, 'home', desk(match), match.setup.teams[0].players)).toEqual([]);
});

test('the assistant values numbers as the default tuning does', () => {
  expect(STATION_RULES).toEqual(tuning.stations);
});
