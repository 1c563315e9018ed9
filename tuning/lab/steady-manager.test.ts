import { expect, test } from 'vitest';
import { RESOURCES } from '../../shared/club/resources.ts';
import { readEconomy } from '../read-economy.ts';
import { playSteadily } from './steady-manager.ts';

test('a year of steady play gains about two rating points, and spends most of every resource', () => {
  const years = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => playSteadily(seed, readEconomy(), 7));
  const mean = (figures: number[]) => figures.reduce((sum, figure) => sum + figure) / figures.length;
  expect(Math.abs(mean(years.map(({ ratingGained }) => ratingGained)) - 2)).toBeLessThan(0.3);
  for (const type of RESOURCES)
    expect(mean(years.map(({ shareSpent }) => shareSpent[type])), type).toBeGreaterThan(0.6);
}, 60_000);
