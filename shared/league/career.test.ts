import { beforeAll, describe, expect, test } from 'vitest';
import { diceFrom } from '../engine/dice.ts';
import { mean } from '../squad/averages.ts';
import { ratingOf } from '../squad/player.ts';
import { refusalOf } from '../testing/refusal-of.ts';
import { lineOfSeason, type PlayedSeason, playSeason } from './career.ts';
import { makeClubDeal, renamePlayer } from './club-deals.ts';
import { setLetGo } from './market/contracts.ts';
import { footballerAt } from './market/moves.ts';
import { yearOlder } from './players/growth.ts';
import { estimateOf } from './players/scouting.ts';
import { expectSound } from './testing/invariants.ts';
import { idsByRating, ownerOf } from './testing/market.ts';
import { newWorld, TUNING } from './testing/worlds.ts';
import { clubOf } from './world.ts';

describe('thirty seasons with a manager who never turns up', () => {
  const seasons: PlayedSeason[] = [];
  beforeAll(() => {
    for (let world = newWorld({}, ['ann']); world.season <= 30; world = seasons[seasons.length - 1].next) {
      seasons.push(playSeason(world, TUNING));
    }
  }, 60_000);

  test('leave every club legal, the abandoned one too, and the computer’s solvent', () => {
    for (const { last, next } of seasons) {
      expectSound(last);
      expectSound(next);
      expect(next.clubs.filter(({ human, debt }) => !human && debt > 0)).toEqual([]);
    }
  });

  test('keep the market alive, and the assistant sells nobody', () => {
    const transfers = seasons.map((season) => lineOfSeason(season).transfers);
    expect(Math.min(...transfers.map(({ length }) => length))).toBeGreaterThanOrEqual(4);
    expect(transfers.flat().filter(({ from }) => from === 'ann')).toEqual([]);
  });

  test('let no computer’s club lose its best player for nothing', () => {
    const lost = seasons.flatMap(({ last, next }) => {
      const best = last.clubs.filter(({ human }) => !human).map(({ id }) => idsByRating(last, id)[0]);
      return next.market.freeAgents.filter(({ player }) => best.includes(player.id) && player.age < 30);
    });
    expect(lost).toEqual([]);
  });

  test('take nobody under 31 from a person’s club by retirement', () => {
    const retired = seasons.flatMap(({ summary }) => summary.retirements).filter(({ club }) => club === 'ann');
    expect(Math.min(...retired.map(({ age }) => age))).toBe(31);
  });

  test('leave the computer’s squads with stars', () => {
    const squads = seasons.slice(10).flatMap(({ last }) => last.clubs.filter(({ human }) => !human));
    const stars = squads.map(({ players }) => {
      const ratings = players.map((player) => ratingOf(player));
      return ratings.filter((rating) => rating >= mean(ratings) + 3).length;
    });
    expect(mean(stars)).toBeGreaterThan(1.5);
  });

  test('keep the title open', () => {
    expect(Math.max(...seasons[29].next.history.table.map(({ titles }) => titles))).toBeLessThanOrEqual(15);
  });

  test('do not make the world grow', () => {
    const sizeAfter = (season: number) => JSON.stringify(seasons[season - 1].next).length;
    expect(sizeAfter(30) / sizeAfter(5)).toBeLessThan(1.15);
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  'the shortest seasons turn with people who do nothing, and leave every club legal: seed %i',
  (seed) => {
    let world = newWorld(
      { size: 4, divisions: 2, legs: 1, cup: true, wageCap: 'tight' },
      ['ann', 'bob', 'cat'],
      `${seed}`,
    );
    while (world.season <= 4) {
      world = playSeason(world, TUNING).next;
      expectSound(world);
    }
  },
);

const world = newWorld({}, ['ann']);
const ann = clubOf(world, 'ann');

test('the assistant renews a key player, unless he is told to let him go', () => {
  const isEnding = (id) => ann.contracts[id].until === 1 && footballerAt(ann, id).player.age < 26;
  const key = idsByRating(world, 'ann').find(isEnding);
  expect(ownerOf(playSeason(world, TUNING).next, key)).toBe('ann');
  expect(ownerOf(playSeason(setLetGo(world, 'ann', key, true), TUNING).next, key)).toBeNull();
});

describe('a year', () => {
  const { player, profile } = footballerAt(ann, ann.players[6].id);
  const changeAt = (age: number, share: number, of = ratingOf, potential = ratingOf(player) + 1) => {
    const dice = diceFrom('growth');
    const before = { player: { ...player, age }, profile: { ...profile, potential } };
    return mean(
      Array.from({ length: 200 }, () => of(yearOlder(dice, before, share, TUNING.careers).player) - of(player)),
    );
  };

  test('improves a youngster, the more for minutes and for potential', () => {
    expect(changeAt(19, 0)).toBeGreaterThan(0);
    expect(changeAt(19, 1) - changeAt(19, 0)).toBeCloseTo(TUNING.careers.growth.minutes.gain, 1);
    expect(changeAt(19, 0, ratingOf, 20)).toBeGreaterThan(changeAt(19, 0));
  });

  test('takes a veteran’s pace before his passing', () => {
    expect(changeAt(33, 1)).toBeLessThan(0);
    expect(changeAt(33, 1, (each) => each.attributes.pace)).toBeLessThan(
      changeAt(33, 1, (each) => each.attributes.passing) - 0.5,
    );
  });
});

test('a better scouting network narrows its estimate of a prospect', () => {
  const [{ player }] = ann.prospects;
  const prospect = { player, profile: { ...ann.profiles[player.id], potential: 14 } };
  const widthAt = (level: number) => {
    const { least, most } = estimateOf(
      prospect,
      { ...ann, estate: { ...ann.estate, levels: { 'scouting-network': level } } },
      TUNING,
    );
    return most - least;
  };
  expect(widthAt(3)).toBeLessThan(widthAt(1) / 2);
});

test('a grown player takes one training session in a season', () => {
  const player = ann.players.find(
    ({ age, positions, attributes }) => age > 21 && positions[0] === 'CB' && attributes.marking < 13,
  );
  const train = (now, to) =>
    makeClubDeal(now, 'ann', { type: 'train', player: player.id, attribute: 'marking', to }, TUNING).world;
  const rich = {
    ...world,
    clubs: world.clubs.with(0, { ...ann, estate: { ...ann.estate, stocks: { ...ann.estate.stocks, training: 99 } } }),
  };
  const once = train(rich, player.attributes.marking + 1);
  expect(refusalOf(() => train(once, player.attributes.marking + 2))).toContain('all his training sessions');
});

test('a manager can rename a player, but not as another in the league', () => {
  const [{ id }] = ann.players;
  expect(clubOf(renamePlayer(world, 'ann', id, 'Big Dave'), 'ann').players[0].name).toBe('Big Dave');
  expect(refusalOf(() => renamePlayer(world, 'ann', id, world.clubs[1].players[0].name))).toContain('already has');
});
