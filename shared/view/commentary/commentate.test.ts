import fc from 'fast-check';
import { expect, test } from 'vitest';
import { momentOf } from '../../engine/events.ts';
import { startMatch } from '../../engine/match.ts';
import { playMinute } from '../../engine/step.ts';
import { brutal, setupOf, tuning } from '../../engine/testing/matches.ts';
import { wholeRecord } from '../programme.ts';
import { recordAt } from '../record.ts';
import { reportOf } from '../report.ts';
import { commentaryOf, commentate, wordLine } from './commentate.ts';
import { played } from './testing/records.ts';

const wordsOf = (record) => commentaryOf(record).map((line) => `${line.id} ${wordLine(line)}`);

const RECORDS = Array.from({ length: 24 }, (_, seed) =>
  played(seed, { knockout: seed % 2 === 0, firstLeg: seed % 4 ? undefined : [1, 2] }, seed % 3 ? tuning : brutal),
);

test('the lines of a record cut at any moment are the first lines of the whole', () => {
  const wholes = RECORDS.map(wordsOf);
  fc.assert(
    fc.property(fc.nat(RECORDS.length - 1), fc.nat(), fc.boolean(), (index, luck, atAnEvent) => {
      const record = RECORDS[index];
      const cut = recordAt(record, atAnEvent ? momentOf(record.events[luck % record.events.length]) : luck % 8000);
      const lines = wordsOf(cut);
      expect(lines).toEqual(wholes[index].slice(0, lines.length));
      expect(cut.events).not.toContain(commentaryOf(record)[lines.length]?.event);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('a record that is told as it grows has the lines of one that is told at once', () => {
  const [record] = RECORDS;
  for (let moment = 0; moment < record.moment; moment += 37) commentaryOf(recordAt(record, moment));
  expect(wordsOf({ ...record })).toEqual(wordsOf(structuredClone(record)));
});

test('a report has the lines of its record, and `commentate` gives each event its own', () => {
  const [record] = RECORDS;
  const report = JSON.parse(JSON.stringify(reportOf(record)));
  expect(wordsOf(report)).toEqual(wordsOf(record));
  const lines = commentaryOf(record).filter(({ event }) => event);
  expect(record.events.flatMap((event) => commentate(event, report) ?? [])).toEqual(
    lines.map((line) => wordLine(line)),
  );
});

test('a record that grows as its match is played has lines for its new events', () => {
  const match = startMatch(setupOf({ control: 'normal' }), 'growing', tuning);
  const record = wholeRecord(match);
  expect(commentaryOf(record)).toEqual([]);
  playMinute(match, []);
  expect(commentate(record.events[0], record)).toMatch(/^Kick-off\./);
});

test('every shot, card, change and whistle has a line, and few fouls and corners do', () => {
  const lines = RECORDS.filter((_, seed) => seed % 3).flatMap((record) => {
    const told = commentaryOf(record);
    const silent = record.events.filter((event) => !told.some((line) => line.event === event));
    expect(silent.filter(({ type }) => !['foul', 'corner', 'offside', 'shape'].includes(type))).toEqual([]);
    return told;
  });
  const routine = lines.filter(({ event }) => event?.type === 'foul' || event?.type === 'corner');
  expect(routine.length / lines.length).toBeLessThan(0.05);
});

test('names stay text, whatever is in them', () => {
  const name = "{player} $& <b>'FC'\nUnited";
  const words = wordsOf(played(1, { home: { name } }, brutal)).join('\n');
  expect(words).toContain(name.replace('\n', ' '));
  expect(words.replaceAll(name.replace('\n', ' '), '')).not.toMatch(/undefined|NaN|[{<]|United|\bp\d+\b/);
});
