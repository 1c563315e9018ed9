import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchUp, type Estate, foundEstate, producersOf } from './estate.ts';
import { signSponsor } from './sponsors.ts';
import { ECONOMY } from './testing/clubs.ts';

const founded = foundEstate(ECONOMY);
const { termDays, firms } = ECONOMY.sponsors;

test('a new club makes cash, two common resources, four rare ones and a prospect a week', () => {
  expect(producersOf(founded, ECONOMY).map((producer) => Object.values(producer))).toEqual([
    ['stadium', 'cash', 1000, 1],
    ['club-shop', 'cash', 250, 1],
    ['training-ground', 'training', 2, 1],
    ['workshop', 'materials', 2, 1],
    ['scouting-network', 'scouting', 1, 1],
    ['medical-centre', 'medicine', 1, 1],
    ['analysis-suite', 'analysis', 1, 1],
    ['museum', 'prestige', 1, 1],
    ['youth-academy', 'prospects', 1, 7],
  ]);
});

test("a year away fills the club's stocks, and the academy's own", () => {
  const { stocks, intakes } = catchUp(founded, 365, ECONOMY);
  expect(stocks.cash - founded.stocks.cash).toBe(365 * 1250);
  expect(stocks.prestige - founded.stocks.prestige).toBe(365);
  expect(stocks).not.toHaveProperty('prospects');
  expect(intakes['youth-academy'].stock).toBe(ECONOMY.start.prospects + 52);
});

test('any absence is caught up at once, and a clock set back takes nothing away', () => {
  const later = catchUp(founded, 1e11, ECONOMY);
  expect(later.stocks.cash).toBe(founded.stocks.cash + 1250e11);
  expect(catchUp(later, 3, ECONOMY)).toEqual(later);
});

test('catching up equals living each day, whatever is built and whenever sponsors are won', () => {
  const ids = [...ECONOMY.facilities, ...ECONOMY.academies].map(({ id }) => id);
  const levels = fc.dictionary(fc.constantFrom(...ids), fc.nat(3));
  fc.assert(
    fc.property(levels, fc.array(fc.nat(20), { maxLength: 5 }), fc.nat(365), (built, waits, away) => {
      let estate: Estate = { ...founded, levels: { ...founded.levels, ...built } };
      for (const wait of waits)
        estate = signSponsor(catchUp(estate, estate.day + wait, ECONOMY), `${wait}`, ECONOMY).estate;
      let lived = estate;
      while (lived.day < estate.day + away) lived = catchUp(lived, lived.day + 1, ECONOMY);
      expect(catchUp(estate, estate.day + away, ECONOMY)).toEqual(lived);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test('a firm pays nothing until it is won, pays for its term, and then nothing again', () => {
  const paying = (estate: Estate) =>
    producersOf(estate, ECONOMY).flatMap(({ kind }) => (firms.some(({ id }) => id === kind) ? kind : []));
  const { estate, firm } = signSponsor(catchUp(founded, 10, ECONOMY), 'cup', ECONOMY);
  const [sponsored, plain] = [estate, founded].map((each) => catchUp(each, 400, ECONOMY));
  expect(paying(founded)).toEqual([]);
  expect(paying(estate)).toEqual([firm.id]);
  expect(sponsored.stocks[firm.resource] - plain.stocks[firm.resource]).toBe(termDays * firm.amount);
  expect(paying(catchUp(estate, 10 + termDays, ECONOMY))).toEqual([]);
});

test('a fourth sponsor replaces the one with the least time left', () => {
  let estate = founded;
  for (let day = 1; day <= 12; day++) {
    estate = signSponsor(catchUp(estate, day, ECONOMY), `cup-${day}`, ECONOMY).estate;
    expect(new Set(estate.sponsorships.map(({ firm }) => firm)).size).toBe(Math.min(day, 3));
  }
  expect(estate.sponsorships.map(({ lastDay }) => lastDay - termDays)).toEqual([12, 11, 10]);
});
