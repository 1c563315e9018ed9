import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { momentOf } from '../engine/events.ts';
import { loadEngine } from '../engine/load.ts';
import { startMatch } from '../engine/match.ts';
import { playOut } from '../engine/step.ts';
import { brutal, setupOf, tuning } from '../engine/testing/matches.ts';
import { wholeRecord } from '../view/programme.ts';
import { recordAt } from '../view/record.ts';
import { reportOf } from '../view/report.ts';
import { distance } from './geometry.ts';
import { LOOK_AHEAD_S } from './look-ahead.ts';
import { playByPlay } from './play-by-play.ts';
import { agreement, LAWS } from './testing/faults.ts';
import { computerRecord, firstRecord, plannedRecord, plannedTeam } from './testing/records.ts';

const has = (type) => (record) => record.events.some((event) => event.type === type);
const engine1 = await loadEngine(1);
const golden = JSON.parse(readFileSync(new URL('../engine/frozen/golden-1.json', import.meta.url), 'utf8'));
const slow = plannedTeam('4-4-2', { levers: { tempo: -2 } });

const RECORDS = {
  'an ordinary match': computerRecord(1),
  'a match of the sums model with an own goal': firstRecord(has('own-goal'), { model: 'sums' }),
  'a tie that goes to penalties': firstRecord(has('shootout-kick'), { knockout: true }),
  'a match full of injuries, penalties and sendings-off': computerRecord(2, { withTuning: brutal }),
  'a match at the slowest tempo': plannedRecord(1, [slow, slow]),

  'a match of engine 1': engine1.wholeRecord(
    engine1.playOut(engine1.startMatch(golden.setup, 'seed', engine1.defaultTuning)),
  ),
};
const MATCHES = Object.entries(RECORDS).map(([name, record]) => ({ name, record, play: playByPlay(record) }));

describe('the play by play', () => {
  test.each(MATCHES)(
    'of $name has no jump, no ball played from afar or to a man offside, and every event',
    ({ record, play }) => {
      expect(LAWS.flatMap((law) => law(record, play))).toEqual([]);
    },
  );

  test('meets nearly every touch, shot, assist, offside and foul where the record has it', () => {
    const all = MATCHES.map(({ record, play }) => agreement(record, play));
    const share = (part) => {
      const cases = all.flatMap((met) => met[part]);
      return cases.filter(([, ok]) => ok).length / cases.length;
    };
    expect(share('touches')).toBeGreaterThan(0.98);
    for (const part of ['shotSpots', 'assists', 'fouls']) expect(share(part), part).toBeGreaterThan(0.93);
    expect(share('offsides')).toBeGreaterThan(0.8);
  });

  test('has a clearance that nobody meets land, and slow almost to rest', () => {
    const { play } = MATCHES[0];
    const loose = play.actions.filter(({ type, end }, index) => {
      const next = play.actions[index + 1];
      return type === 'clearance' && next?.type === 'recovery' && next.moment === end;
    });
    const rolling = loose.filter(({ moment, end }) => {
      const metresAfter = (from) => distance(play.at(from).ball, play.at(from + 0.25).ball);
      return play.at(end - 0.25).ballHeight === 0 && metresAfter(end - 0.25) < metresAfter(moment) / 4;
    });
    expect(rolling.length).toBeGreaterThan(0.8 * loose.length);
  });

  test('gives each side the share of possession that the statistics do', () => {
    for (const { name, record, play } of MATCHES) {
      const scenes = Array.from({ length: record.moment / 2 }, (_, half) => play.at(2 * half)).filter(
        ({ inPlay }) => inPlay,
      );
      const home = (100 * scenes.filter(({ possession }) => possession === 'home').length) / scenes.length;
      expect(Math.abs(home - reportOf(record).teams[0].statistics.possession), name).toBeLessThan(4);
    }
  });
});

describe('what has been drawn', () => {
  const cuts = fc.tuple(
    fc.constantFrom(...MATCHES),
    fc.double({ min: 0, max: 1, noNaN: true }),
    fc.integer({ min: -6, max: 6 }),
  );

  test('is never drawn differently when more of the record is known', () => {
    const property = fc.property(cuts, ([{ record, play }, share, offset]) => {
      const moment = momentOf(record.events[Math.floor(share * (record.events.length - 1))]) + offset;
      const cut = playByPlay(recordAt(record, moment));
      expect(cut.horizon).toBeGreaterThanOrEqual(Math.min(moment, record.moment) + 1 - LOOK_AHEAD_S);
      for (const before of [0, 0.1, 1, 30]) expect(cut.at(cut.horizon - before)).toEqual(play.at(cut.horizon - before));
      const from = cut.horizon - 120;
      expect(cut.actionsBetween(from, Number.POSITIVE_INFINITY)).toEqual(play.actionsBetween(from, cut.horizon + 0.1));
    });
    fc.assert(property, { seed: 20, numRuns: 20 });
  });

  test('is the same for a viewer who gets the match a second at a time', () => {
    const { record, play } = MATCHES[2];
    const live = playByPlay(recordAt(record, -1));
    const differing = [];
    for (let moment = 0; moment <= record.moment; moment++) {
      live.extend(recordAt(record, moment));
      if (JSON.stringify(live.at(live.horizon).ball) !== JSON.stringify(play.at(live.horizon).ball))
        differing.push(moment);
    }
    expect(differing).toEqual([]);
    expect(live.actions).toEqual(play.actions);
  });

  test('is put right when a silence turns out to have hidden some play, or the record goes back', () => {
    const { record, play } = MATCHES[0];
    const live = playByPlay({ ...recordAt(record, 300), moment: 359 });
    expect(live.at(350)).not.toEqual(play.at(350));
    live.extend(recordAt(record, 359));
    expect(live.at(350)).toEqual(play.at(350));
    live.extend(recordAt(record, 100));
    expect(live.actions).toEqual(play.actionsBetween(0, live.horizon + 0.1));
  });

  test('shows nothing of how a shot ends before it is struck', () => {
    const { record } = MATCHES[0];
    for (const shot of record.events.filter(({ type }) => type === 'shot').slice(0, 4)) {
      const moment = momentOf(shot);
      const cut = recordAt(record, moment);
      const scenes = ['goal', 'saved', 'blocked', 'missed'].map((outcome) => {
        const events = cut.events.map((event) => (event === shot ? { ...shot, outcome } : event));
        return playByPlay({ ...cut, events, moment: moment + LOOK_AHEAD_S }).at(moment - 0.25);
      });
      expect(scenes[0].chance).toBe(true);
      for (const scene of scenes) expect(scene).toEqual(scenes[0]);
    }
  });
});

test('the pitch is empty before kick-off', () => {
  for (const play of [playByPlay(recordAt(MATCHES[0].record, -1)), MATCHES[0].play])
    expect(play.at(-1).players).toEqual([]);
});

test.each([1, 20, 48])('a match that is conceded after %i minutes ends with the whistle', (tick) => {
  const entry = { tick, side: 'home', id: '1', command: { type: 'concede' } };
  const record = wholeRecord(playOut(startMatch(setupOf(), 'seed', tuning), [entry]));
  const play = playByPlay(record);
  expect(play.at(record.moment)).toMatchObject({ inPlay: false, situation: 'break' });
  expect(play.actionsBetween(record.moment + 0.25, Number.POSITIVE_INFINITY)).toEqual([]);
});

test('a moment past the horizon gives the horizon', () => {
  const play = playByPlay(recordAt(MATCHES[0].record, 100));
  expect(play.at(5000)).toEqual(play.at(play.horizon));
});
