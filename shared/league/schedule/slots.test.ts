import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstSlotAfter, isTimeZone, slotsAfter, WEEKDAYS } from './slots.ts';

const nights = (days, time, zone, rounds = 1) => ({
  schedule: { type: 'nights', days, time, zone, rounds },
  paceMs: 4000,
});
const slots = (timing, after, count) =>
  slotsAfter(timing, Date.parse(after), count).map((at) => new Date(at).toISOString().slice(0, 16));

test('20:00 stays 20:00 across a clock change', () => {
  expect(slots(nights(['thu'], '20:00', 'Europe/London'), '2027-03-20T00:00Z', 2)).toEqual([
    '2027-03-25T20:00',
    '2027-04-01T19:00',
  ]);
});

test('a time that a clock change skips comes an hour later, and one that it repeats comes once', () => {
  const timing = nights(['sun'], '01:30', 'Europe/London');
  expect(slots(timing, '2027-03-27T00:00Z', 1)).toEqual(['2027-03-28T01:30']);
  expect(slots(timing, '2027-10-30T00:00Z', 2)).toEqual(['2027-10-31T00:30', '2027-11-07T01:30']);
});

test("a night's rounds follow each other, also past midnight", () => {
  const timing = nights(['fri'], '23:50', 'UTC', 3);
  expect(slots(timing, '2027-01-09T00:05Z', 2)).toEqual(['2027-01-09T00:10', '2027-01-15T23:50']);
});

test('slots only rise, and the series from any one of them is the rest of the same series', () => {
  const zones = fc.constantFrom('America/Sao_Paulo', 'Australia/Lord_Howe', 'Europe/Madrid', 'Pacific/Kiritimati');
  const days = fc.subarray([...WEEKDAYS], { minLength: 1 });
  const times = fc.constantFrom('00:00', '02:15', '20:00', '23:59');
  const dates = fc.integer({ min: Date.UTC(2027, 0), max: Date.UTC(2029, 0) });
  fc.assert(
    fc.property(days, times, zones, fc.integer({ min: 1, max: 6 }), dates, (on, time, zone, rounds, after) => {
      const timing = nights(on, time, zone, rounds);
      const series = slotsAfter(timing, after, 8);
      expect(series.every((at, index) => at > (series[index - 1] ?? after))).toBe(true);
      expect(slotsAfter(timing, series[2], 5)).toEqual(series.slice(3));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('deadlines keep their hour, however many were missed', () => {
  const timing = { schedule: { type: 'deadline', everyMs: 1000 }, paceMs: 10 };
  expect([5000, 7400, 8000].map((now) => firstSlotAfter(timing, 5000, now))).toEqual([6000, 8000, 9000]);
  expect(slotsAfter(timing, 500, 14).at(-1)).toBe(14_500);
  expect(slotsAfter({ schedule: { type: 'ready' }, paceMs: 10 }, 500, 14).at(-1)).toBeNull();
});

test('only a name is a time zone', () => {
  expect(['Europe/London', 'UTC', 'Etc/GMT+3', 'America/Port-au-Prince'].every(isTimeZone)).toBe(true);
  expect(['Mars/Olympus', '+02:00', '', '2027-01-01T00:00[UTC]'].some(isTimeZone)).toBe(false);
});
