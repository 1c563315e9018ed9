import { diceFrom, oneOf } from '../engine/dice.ts';
import type { Economy, Firm } from './economy.ts';
import type { Estate } from './estate.ts';

/** Signs a firm drawn by the seed. A club with no room lets go of the sponsor that had the least time left. */
export function signSponsor(estate: Estate, seed: string, { sponsors }: Economy): { estate: Estate; firm: Firm } {
  const kept = [...estate.sponsorships].sort((a, b) => b.lastDay - a.lastDay).slice(0, sponsors.most - 1);
  const free = sponsors.firms.filter(({ id }) => !kept.some(({ firm }) => firm === id));
  const firm = oneOf(diceFrom(`sponsor:${seed}`), free);
  const sponsorships = [{ firm: firm.id, lastDay: estate.day + sponsors.termDays }, ...kept];
  return { estate: { ...estate, sponsorships }, firm };
}
