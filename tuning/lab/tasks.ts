export { measureCareer } from './career-figures.ts';
export { playDuels } from './duel.ts';
export { countFixtures, countForecasts, sampleFixtures, samplePlay } from './fixtures.ts';
export { manageClub } from './tenure.ts';
